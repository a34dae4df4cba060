import { times } from 'lodash-es';
import {
  eventually,
  EASY_WIN,
  FAST,
  type RoomClient,
  useRooms,
} from '../../dev/testing/room-server';
import type { GameState } from '../../engine/state';
import { LEFT } from '../../maze/direction';
import { Prediction } from '../../page/online/lobby/prediction';
import { multiplayerSetup } from '../../rules/multiplayer';

const serve = useRooms();
const seatsOf = ({ room }: RoomClient) => room.players.map(({ seat }) => seat);

/** With no press, the eater takes everything, bites the boss twice, and waits on the exit for the clock. */
const BOSS_FIGHT = {
  version: 1,
  goal: ['dots', 'ghosts', 'survive', 'exit'],
  timeLimit: 7,
  cast: { tom: { name: 'Tom', asleep: 4, sight: 3, bites: 2 } },
  legend: {
    T: { ghost: 'tom' },
    E: { exit: true },
    $: { take: 'needed', effect: 'freeze', seconds: 2 },
    '*': { effect: 'frighten' },
    x: { deadly: 'ghosts', pulse: [1, 3] },
    '|': { blocks: 'ghosts' },
  },
  map: ['###############', '#E|xT   *$.  P#', '###############'],
} as const;

async function pick(host: RoomClient, level: object, isSeated: () => boolean) {
  host.send({ type: 'maze', level });
  await eventually(isSeated);
}

test("seats follow the maze's ghosts, and watchers get theirs back with the next maze", async () => {
  const { create, join } = await serve();
  const [ann, , cy] = [await create('Ann'), await join('Bo'), await join('Cy')];
  await pick(ann, BOSS_FIGHT, () => cy.me.seat === null);
  expect(seatsOf(cy)).toEqual([1, null, null]);
  expect((await join('Di')).me.seat).toBeNull();

  ann.send({ type: 'sit', as: 'eater' });
  await eventually(() => seatsOf(cy)[0] === 0);
  expect(seatsOf(cy)).toEqual([0, 1, null, null]);
  const empty = { ...EASY_WIN, ghosts: [], goal: 'survive', timeLimit: 5 };
  await pick(ann, empty, () => seatsOf(cy)[1] === null);
  expect(seatsOf(cy)).toEqual([0, null, null, null]);
  await pick(ann, EASY_WIN, () => cy.me.seat !== null);
  expect(seatsOf(cy)).toEqual([0, 1, 2, 3]);
});

test("a boss fight plays with its own ghost, pages keep to the server's game, and the result says why", async () => {
  const { create, join } = await serve(FAST);
  const [ann, bo] = [await create('Ann'), await join('Bo')];
  ann.send({ type: 'sit', as: 'eater' });
  await pick(ann, BOSS_FIGHT, () => bo.me.seat === 1);

  // Only the first state is taken. The later ones are compared with what the frames have led to.
  let page: Prediction | undefined;
  const pairs: GameState[][] = [];
  bo.socket.on('state', (state: GameState) => {
    if (page) return void pairs.push([page.confirmed.snapshot(), state]);
    page = new Prediction(multiplayerSetup(bo.heard('maze').at(-1)![0], 0), state);
    bo.send({ type: 'press', direction: LEFT, tick: 0 });
  });
  bo.socket.on('frame', (upTo, inputs) => {
    page!.takeFrame(upTo, inputs);
    page!.advance(3);
  });
  ann.send({ type: 'start' });

  const result = await eventually(() => bo.room.result);
  expect(result).toMatchObject({ winner: 'The eater wins', reason: 'The eater reached the exit.' });
  expect(result.feats).toEqual([
    { by: 'Ann', did: 'bit', whom: 'Bo', times: 1 },
    { by: 'a trap', did: 'caught', whom: 'Bo', times: 1 },
  ]);
  expect(pairs.map(([, { ghosts }]) => ghosts[0].status)).toEqual(['asleep', 'roaming', 'gone']);
  for (const [ours, theirs] of pairs) expect(ours).toEqual(theirs);
  expect(page!.confirmed.state).toMatchObject({ phase: 'won', score: result.score });
});

test("guests get the host's look, on the largest maze with the most pictures", async () => {
  const { create, join } = await serve();
  const [ann, bo] = [await create('Ann'), await join('Bo')];
  const picture = times(4, () => times(16, () => 'g.'.repeat(8)));
  const art = Object.fromEntries(times(64, (index) => [`ghost-${index}`, picture]));
  const wall = '#'.repeat(128);
  const map = [wall, `#P${'.'.repeat(124)}G#`, ...times(126, () => wall)];
  const level = { version: 1, walls: 'hedge', palette: { g: 'green' }, art, map };
  await pick(ann, level, () => bo.heard('maze').length > 1);
  expect(bo.heard('maze').at(-1)).toEqual([level]);
  expect((await join('Cy')).heard('maze')).toEqual([[level]]);
});
