import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { times } from 'lodash-es';
import type * as Library from '../../embed/library/library';
import { randomItem } from '../../engine/random';
import { cpuSeconds, type Figures, freshBuild, summarize } from './lab';

type Game = Library.Game;
/** Moves a clone on by one cell. */
type Move = (game: Game, direction: Library.Direction) => void;

const POSITIONS = 200;
const DEPTH = 6;
/** The eater crosses a cell of the first maze in about this many ticks. */
const TICKS_A_CELL = 8;

const byStep: Move = (game, direction) => game.step(direction);
const byTicks: Move = (game, direction) => {
  for (let tick = 0; tick < TICKS_A_CELL; tick++) game.tick(tick === 0 ? direction : undefined);
};

/** Plays games of `classic` with random turns, and stops at positions where all four ghosts are out. */
function* positionsIn({ createGame }: typeof Library): Generator<Game> {
  const dice = { random: 1 };
  let left = POSITIONS;
  for (let seed = 1; left > 0; seed++) {
    const game = createGame({ seed });
    while (!game.isOver && left > 0) {
      const { phase, pacman, ghosts } = game.report();
      if (phase === 'playing' && ghosts.every(({ mode }) => mode !== 'house')) {
        left--;
        yield game;
      }
      const { direction } = randomItem(dice, game.exits(pacman.cell));
      times(3, () => byTicks(game, direction));
    }
  }
}

/** Tries every exit to some depth, as a bot would, and counts the games that it makes. */
function search(game: Game, move: Move, depth: number): number {
  const { phase, pacman } = game.report();
  if (depth === 0 || phase !== 'playing') return 0;
  let successors = 0;
  for (const { direction } of game.exits(pacman.cell)) {
    const next = game.clone();
    move(next, direction);
    successors += 1 + search(next, move, depth - 1);
  }
  return successors;
}

function thousandsPerCpuSecond(library: typeof Library, move: Move): number {
  let [successors, seconds] = [0, 0];
  for (const game of positionsIn(library)) {
    const start = cpuSeconds();
    successors += search(game, move, DEPTH);
    seconds += cpuSeconds() - start;
  }
  return successors / 1000 / seconds;
}

/** OTHER_LIBRARY may name the library.js of another build, to measure in turns with this one. */
export async function measureSearch(runs: number): Promise<Figures> {
  const load = (path: string): Promise<typeof Library> => import(pathToFileURL(resolve(path)).href);
  const ours = await load(join(freshBuild(), 'library.js'));
  const other = process.env.OTHER_LIBRARY;
  const searches: [label: string, library: typeof Library, move: Move][] = [
    ['Search, thousand successors a CPU second', ours, byStep],
    [`  By ${TICKS_A_CELL} ticks in place of a step`, ours, byTicks],
  ];
  if (other) searches.push(['  The same in the other library', await load(other), byTicks]);

  const [, ...warm] = times(runs + 1, () =>
    searches.map(([, library, move]) => thousandsPerCpuSecond(library, move)),
  );
  return Object.fromEntries(
    searches.map(([label], index) => [
      label,
      summarize(
        warm.map((run) => run[index]),
        0,
      ),
    ]),
  );
}
