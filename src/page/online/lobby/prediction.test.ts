import fc from 'fast-check';
import { range, sortBy } from 'lodash-es';
import { botDirection } from '../../../bot/bot';
import { Game } from '../../../engine/game';
import { MAX_SEED, randomItem } from '../../../engine/random';
import type { GameState } from '../../../engine/state';
import { CELL, TICK_MS } from '../../../engine/units';
import { DIRECTIONS, LEFT, RIGHT, STEP_X, STEP_Y, UP } from '../../../maze/direction';
import { type PackedInput, TICKS_BETWEEN_PINGS } from '../../../server/protocol/rooms';
import { multiplayerSetup } from '../../../rules/multiplayer';
import { versus } from '../../../rules/versus';
import { Match } from '../../../server/rooms/match';
import type { Player } from '../../../server/rooms/player';
import { startDelayingProxy } from '../../../dev/testing/delaying-proxy';
import { eventually, useRooms } from '../../../dev/testing/room-server';
import { Prediction } from './prediction';

/** The delay each way. A round trip takes 150 ms, give or take 50. */
const DELAYS_MS = range(50, 101);
const SEATS = range(5);
const ONE_IN_20 = range(20);
const SETUP = multiplayerSetup(versus.levels[0], 0);
const wired = <T>(value: T): T => JSON.parse(JSON.stringify(value));

function predictionFor(seat: number, state: GameState = new Game(SETUP).skipOpening().state) {
  return Object.assign(new Prediction(SETUP, state), { seat });
}

/** The maze wraps round at its edges. */
const apart = (a: number, b: number, size: number) =>
  Math.min(Math.abs(a - b), size - Math.abs(a - b));

/** Where each seat's character is, in cells. */
function placesIn({ pacman, ghosts }: Game) {
  return [pacman, ...ghosts].map(({ point, state: { facing, offset } }) => ({
    x: point.x + (STEP_X[facing] * offset) / CELL,
    y: point.y + (STEP_Y[facing] * offset) / CELL,
  }));
}

/**
 * Five players on slow lines, in simulated time. The eater steers as the bot would, and each ghost
 * tries a key three times a second. Returns how far each frame moved each character on each page.
 */
function playOnSlowLines(seed: number) {
  const dice = { random: seed };
  let now = 0;
  const newLine = () => {
    const queue: { at: number; arrive: () => void }[] = [];
    return {
      send: (arrive: () => void) => queue.push({ at: now + randomItem(dice, DELAYS_MS), arrive }),
      deliver() {
        while (queue.length > 0 && queue[0].at <= now) queue.shift()!.arrive();
      },
    };
  };
  const setup = multiplayerSetup(versus.levels[0], seed);
  const pages = SEATS.map((seat) => ({
    prediction: predictionFor(seat, new Game(setup).state),
    up: newLine(),
    down: newLine(),
  }));
  const broadcast = (name: string, ...args: unknown[]) => {
    const [first, inputs] = wired(args);
    for (const { prediction, down } of pages) {
      // No later state is passed on, so that the frames alone must keep the pages right.
      if (name === 'frame') {
        down.send(() => prediction.takeFrame(first as number, inputs as PackedInput[]));
      }
    }
  };
  const match = new Match(setup, broadcast, () => ({ name: 'Someone' }) as Player);
  const seen = { ticks: 0, presses: 0, late: 0, own: [] as number[], others: [] as number[] };

  for (; pages.some(({ prediction }) => !prediction.confirmed.isOver); now += TICK_MS) {
    for (const { up } of pages) up.deliver();
    if (!match.game.isOver) match.tick();
    pages.forEach(({ prediction, up, down }, seat) => {
      const { shown } = prediction;
      const [before, wasMoving] = [placesIn(shown), shown.isMoving];
      down.deliver();
      prediction.advance(0);
      if (wasMoving && shown.isMoving) {
        seen.ticks++;
        placesIn(shown).forEach(({ x, y }, whose) => {
          const { width, height } = shown.stage.maze;
          const gap = Math.hypot(
            apart(x, before[whose].x, width),
            apart(y, before[whose].y, height),
          );
          if (gap > 0) (whose === seat ? seen.own : seen.others).push(gap);
        });
      }
      const fancy = randomItem(dice, ONE_IN_20) === 0 ? randomItem(dice, DIRECTIONS) : null;
      const direction = seat === 0 ? botDirection(shown) : fancy;
      const press = direction === null ? null : prediction.press(direction);
      if (press && shown.isMoving) seen.presses++;
      if (press) {
        up.send(() => {
          if (match.game.isMoving && press.tick <= match.game.state.tick) seen.late++;
          match.press(seat, press.direction, press.tick);
        });
      }
      prediction.advance(1);
      const sent = prediction.clock;
      if (sent % TICKS_BETWEEN_PINGS === 1) {
        up.send(() => {
          const { tick } = match.game.state;
          down.send(() => prediction.takePong(sent, tick));
        });
      }
    });
  }
  for (const { prediction } of pages) expect(prediction.confirmed.state).toEqual(match.game.state);
  return seen;
}

test('a press shows on the next tick, before the server has answered', () => {
  const [eater, ghost] = [predictionFor(0), predictionFor(1)];
  expect(eater.press(RIGHT)).toEqual({ seat: 0, direction: RIGHT, tick: 0 });
  ghost.press(UP);
  eater.advance(1);
  ghost.advance(1);
  expect(eater.shown.state.pacman.facing).toBe(RIGHT);
  expect(eater.confirmed.state.pacman.facing).toBe(LEFT);
  expect(ghost.shown.ghosts[0].isSteered).toBe(true);
});

test('the same key takes a ghost back from the computer', () => {
  const game = new Game(SETUP);
  game.tick([{ seat: 1, direction: UP }]);
  expect(predictionFor(1, game.state).press(UP)).toBeNull();
  game.tick([{ seat: 1, direction: null }]);
  expect(predictionFor(1, game.state).press(UP)).not.toBeNull();
});

test("a drop that the server confirms late doesn't swallow a press", () => {
  const eater = predictionFor(0);
  eater.advance(3);
  eater.press(RIGHT);
  eater.takeFrame(0, [[0, 0, null]]);
  eater.advance(1);
  expect(eater.shown.state.pacman.facing).toBe(RIGHT);
});

test('a page that joins while a press is still to come takes it once', () => {
  let page: Prediction | undefined;
  const match = new Match(
    SETUP,
    (name, ...args) => name === 'frame' && page?.takeFrame(...(wired(args) as [number, []])),
    () => ({ name: 'Someone' }) as Player,
  );
  match.press(0, RIGHT, -80);
  match.tick();
  match.sendState((_, ...args) => {
    const [state, coming] = wired(args) as [GameState, PackedInput[]];
    expect(coming).toEqual([[-80, 0, RIGHT]]);
    page = predictionFor(1, state);
    page.takeState(state, coming);
  });
  while (match.game.state.tick < 0) match.tick();
  expect(page!.confirmed.state).toEqual(match.game.state);
  expect(page!.confirmed.state.pacman.facing).toBe(RIGHT);
});

test('with no word from the server the game stands still after a second', () => {
  const eater = predictionFor(0);
  eater.advance(600);
  expect([eater.shown.state.tick, eater.isWaiting]).toEqual([59, true]);
});

// Each limit is for one game on any seed. Beside it stands the worst of the games on seeds 1 to 120.
test("with 150 ms and jitter, one's own character is almost never corrected, others a little", () => {
  const anySeed = fc.noShrink(fc.nat(MAX_SEED));
  const staysClose = (seed: number): void => {
    const { ticks, presses, late, own, others } = playOnSlowLines(seed);
    expect(ticks / 3600).toBeGreaterThan(1); // 3.7 minutes, over the five pages
    expect(late / presses).toBeLessThan(0.01); // 3 presses, of 500 or more
    expect(own.length / ticks).toBeLessThan(0.003); // 0.0011
    expect(Math.max(0, ...own)).toBeLessThan(4); // 2.1 cells
    expect(sortBy(others)[others.length >> 1]).toBeLessThan(2); // 1.5 cells
    expect(Math.max(...others)).toBeLessThan(6); // 4 cells
  };
  fc.assert(fc.property(anySeed, staysClose), { numRuns: 3 });
});

describe('through a delaying proxy', () => {
  const serve = useRooms();

  test("pages that keep pressing arrive at exactly the server's game", async () => {
    const tickMs = TICK_MS / 4;
    const { port, join } = await serve({ tickMs });
    const dice = { random: 1 };
    const proxy = await startDelayingProxy(port, () => randomItem(dice, DELAYS_MS));
    const ann = await join('Ann', { create: true }, proxy.port);
    const bo = await join('Bo', {}, proxy.port);
    ann.send({ type: 'sit', as: 'eater' });
    ann.send({ type: 'start' });

    const timers: NodeJS.Timeout[] = [];
    const checks = [ann, bo].map(async (visitor) => {
      const { socket } = visitor;
      const nextState = (use: (state: GameState) => void) =>
        new Promise((done) => socket.once('state', (state) => done(use(state))));
      let prediction: Prediction;
      let presses = 0;
      await nextState((state) => {
        prediction = predictionFor(visitor.me.seat!, state);
        socket.on('frame', (upTo, inputs) => prediction.takeFrame(upTo, inputs));
        socket.on('pong', (sent, tick) => prediction.takePong(sent, tick));
        const step = () => {
          prediction.advance(1);
          if (prediction.clock % 10 > 0) return;
          visitor.send({ type: 'ping', sent: prediction.clock });
          const press = prediction.press(randomItem(dice, DIRECTIONS));
          if (!press) return;
          presses++;
          visitor.send({ type: 'press', direction: press.direction, tick: press.tick });
        };
        timers.push(setInterval(step, tickMs));
      });
      // The server's states are only compared with the page's, never taken.
      const pairs: GameState[][] = [];
      socket.on('state', (state) => pairs.push([wired(prediction.confirmed.state), state]));
      await eventually(() => pairs.some(([, { tick }]) => tick >= 300));
      return { pairs, presses };
    });
    try {
      for (const { pairs, presses } of await Promise.all(checks)) {
        expect(presses).toBeGreaterThan(0);
        for (const [page, server] of pairs) expect(page).toEqual(server);
      }
    } finally {
      timers.forEach(clearInterval);
      proxy.close();
    }
  });
});
