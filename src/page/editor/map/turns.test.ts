import { turned, TURNS } from './turns';

const [across, down, round] = TURNS;
const ROWS = ['P>x', '^#.'];

test.each([
  [across, ['x<P', '.#^']],
  [down, ['v#.', 'P>x']],
  [round, ['>P', '#v', '.x']],
])('%# turns the cells and their arrows', (turn, expected) => {
  expect(turned(ROWS, turn, { x: {} })).toEqual(expected);
});

test("a legend's tile that has an arrow's symbol doesn't turn, and no arrow turns into it", () => {
  expect(turned(['<> '], across, { '<': { exit: true } })).toEqual([' ><']);
});
