import {
  EASY_WIN,
  eventually,
  FAST,
  type RoomClient,
  useRooms,
} from '../../dev/testing/room-server';

const serve = useRooms();

/** The eater takes one dot and stops at the wall. With no ghosts and no clock, the game never ends. */
const ENDLESS = {
  version: 1,
  goal: 'exit',
  ghosts: [],
  legend: { E: { exit: true } },
  map: ['######', '#.P E#', '######'],
};

async function play(host: RoomClient, level: object) {
  const states = host.heard('state').length;
  host.send({ type: 'sit', as: 'eater' });
  host.send({ type: 'maze', level });
  host.send({ type: 'start' });
  await eventually(() => host.heard('state').length > states);
}

const allInLobby = (...clients: RoomClient[]) =>
  eventually(() => clients.every(({ room }) => room.stage === 'lobby' && room.result));

test('only the host ends a game, everyone lands in the lobby, and its thread plays the next', async () => {
  const { create, join } = await serve({ ...FAST, smallMazeCells: 0, largeGames: 1 });
  const [ann, bo] = [await create('Ann'), await join('Bo')];
  await play(ann, ENDLESS);
  expect(await bo.refusalOf({ type: 'end' })).toBe('Only the host can end the game.');
  await eventually(() => bo.heard('frame').some(([tick]) => tick > 30));
  expect(bo.room.stage).toBe('playing');

  // The second request arrives as the game is ending, and does nothing.
  ann.send({ type: 'end' });
  ann.send({ type: 'end' });
  await allInLobby(ann, bo);
  expect(bo.room).toEqual(ann.room);
  expect(bo.room.result).toMatchObject({
    winner: 'Nobody wins',
    reason: 'Ann ended the game.',
    score: 10,
  });

  ann.send({ type: 'end' });
  await play(ann, EASY_WIN);
  await eventually(() => bo.room.result?.eaterWon);
  expect([ann.heard('refused'), ann.heard('closed')]).toEqual([[], []]);
});

test('whoever follows a host who has left can end a game, and a player who was away is told', async () => {
  const { create, join } = await serve();
  const [ann, bo, cy] = [await create('Ann'), await join('Bo'), await join('Cy')];
  // The room's first maze is plain, so it runs on the rooms' own thread.
  ann.send({ type: 'start' });
  await eventually(() => bo.heard('state').length > 0);
  const { seat } = cy.me;
  cy.socket.disconnect();
  ann.send({ type: 'leave' });
  await eventually(() => bo.room.host === bo.me.id);
  bo.send({ type: 'end' });
  await allInLobby(bo);

  const back = await join('Cy');
  expect(back.room).toMatchObject({ stage: 'lobby', result: { reason: 'Bo ended the game.' } });
  expect([back.me.seat, back.heard('state')]).toEqual([seat, []]);
});

test('a room whose clock ran out says so', async () => {
  const ann = await (await serve(FAST)).create('Ann');
  await play(ann, { ...ENDLESS, timeLimit: 5 });
  await allInLobby(ann);
  expect(ann.room.result?.reason).toBe("The clock ran out on the eater's last life.");
});
