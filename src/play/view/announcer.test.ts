import { ALONE, type DrawnGame, hall, play, statue } from '../../dev/testing/drawn-game';
import { describeStage } from './announcements';
import { Announcer } from './announcer';
import { describeGoal, describeShortfall, describeSuccess } from './goal-words';

/** All that is said until the phase changes, or in so many ticks. */
function listen(game: DrawnGame, ticks = 3000, announcer = new Announcer()) {
  const said: string[] = [];
  for (let tick = 0; tick < ticks && game.state.phase === 'playing'; tick++) {
    said.push(announcer.follow(game.tick(), game));
  }
  return said.filter(Boolean);
}

const GEM = { name: 'Gem', take: 'needed' } as const;
const HOLE = { name: 'The Hole', exit: true } as const;

test.each([
  ['#.P#', {}, '', 'One dot was left.', 'Every dot is gone.'],
  ['#EP#', { goal: 'exit' }, 'Reach the Hole.', 'The Hole was open.', 'You reached the Hole.'],
  [
    '#E$$.P#',
    { goal: ['exit', 'dots'] },
    'Eat every dot. Take every Gem. Then reach the Hole.',
    'One dot was left. Still to take: 2 × Gem.',
    'You reached the Hole.',
  ],
  [
    '#%$.P#',
    {},
    'Eat every dot. Take all 2 treasures.',
    'One dot was left. 2 treasures were left.',
    'You took all that you came for.',
  ],
  [
    '#oP G#',
    { goal: ['ghosts', 'survive'], timeLimit: 9, ghosts: [{ id: 'tom', name: 'Tom' }] },
    'Beat Tom. Survive for 9 seconds.',
    'One ghost was left. 9 seconds were left to survive.',
    'You outlasted the clock.',
  ],
])('the goal of %s is said in whole sentences', (row, settings, ...expected) => {
  const legend = { $: GEM, '%': { take: 'needed' }, E: HOLE };
  const game = play(hall(row), { ...ALONE, legend, ...settings });
  expect([describeGoal, describeShortfall, describeSuccess].map((say) => say(game))).toEqual(
    expected,
  );
});

test('things, effects and the exit are told by name, and what comes close together is told together', () => {
  const game = play(
    `
    ##########################################################
    #E                  $                    $*             P#
    ##########################################################`,
    {
      ...ALONE,
      goal: ['dots', 'exit'],
      legend: {
        $: GEM,
        E: HOLE,
        '*': { name: 'Ice', take: 'optional', effect: 'freeze', seconds: 1 },
      },
    },
  );
  expect(describeStage(game)).toBe('Level 1. 3 lives. Take every Gem. Then reach the Hole.');
  expect(listen(game)).toEqual([
    'Ice taken. The ghosts are frozen.',
    'Gem: 1 left. The ghosts can move again.',
    'Gem: all taken. The Hole is open.',
    expect.stringMatching(/^Level 1 cleared/),
  ]);
});

test("a boss's waking, bites and catch are told under its name", () => {
  const game = play(hall('#G            oP.#'), {
    ghosts: [{ ...statue('tom'), name: 'Tom', asleep: 11, bites: 3 }],
  });
  expect(listen(game)).toEqual([
    'Tom wakes up.',
    'Tom has 2 bites left.',
    'Caught by Tom. 2 lives left.',
  ]);
});

test('a lost life is put down to its cause', () => {
  const trap = { name: 'Spikes', deadly: 'pacman', pulse: [9, 0.1] } as const;
  expect(listen(play(hall('#.x  P#'), { ...ALONE, legend: { x: trap } }))).toEqual([
    'Hit by a trap: Spikes. 2 lives left.',
  ]);
  const outlasted = play(hall('#.G   P#'), {
    ghosts: [statue('red')],
    goal: ['dots', 'survive'],
    timeLimit: 0.2,
  });
  expect(listen(outlasted)).toEqual(['You have survived.', 'Caught. 2 lives left.']);
});

test('a carpet of coins and boosts makes no flood', () => {
  const row = `#.${'$+'.repeat(60)}P#`;
  const legend = { $: GEM, '+': { effect: 'fast', seconds: 1 } } as const;
  expect(listen(play(hall(row), { ...ALONE, legend }))).toEqual([
    'The eater is fast.',
    'Gem: 50 left.',
    'Gem: 10 left.',
    expect.stringMatching(/^Level 1 cleared/),
  ]);
});

test('a rewind makes no news', () => {
  const legend = { '+': { effect: 'fast', seconds: 9 } } as const;
  const game = play(hall('#      +P.#'), { ...ALONE, legend });
  const [start, announcer] = [game.snapshot(), new Announcer()];
  expect(listen(game, 200, announcer)).toEqual(['The eater is fast.']);
  game.restore(start);
  expect(listen(game, 2, announcer)).toEqual([]);
});
