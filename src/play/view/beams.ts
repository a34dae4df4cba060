import type { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import { DIRECTION_NAMES, STEP_X, STEP_Y } from '../../maze/direction';
import { moved } from '../../maze/point';
import { build, element, setVariables } from '../dom';
import type { DrawOptions, Layer } from './game-view';
import { translation } from './glider';
import { marksOf } from './marks';

/** A beam's picture is this many cells long, and is stretched to fit. */
const PICTURE_CELLS = 8;

/** The turn from pointing right, in degrees. */
const ANGLES = { right: 0, down: 90, left: 180, up: 270 };

interface Beam {
  readonly transform: string;
  readonly className: string;
}

const UNUSED: Beam = { transform: 'scale(0)', className: '' };

/** Shows what each guard sees. A beam moves by `transform` alone, so that the board isn't painted again. */
export class Beams implements Layer {
  readonly element = build('div', { id: 'beams' });
  private readonly drawn: { element: HTMLElement; beam?: Beam }[] = [];

  constructor() {
    setVariables(this.element, { length: PICTURE_CELLS });
  }

  draw(game: Game, _: DrawOptions, isSmooth: boolean): void {
    // A beam starts under a gliding guard, but would lie over one that its cell draws.
    const start = isSmooth ? 0 : 0.5;
    const beams = marksOf(game).flatMap(({ cells, seenBy }) =>
      seenBy ? beamsOver(cells, seenBy, start) : [],
    );
    while (this.drawn.length < beams.length) {
      this.drawn.push({ element: this.element.appendChild(element('div')) });
    }
    this.drawn.forEach((slot, index) => {
      const beam = beams[index] ?? UNUSED;
      if (beam.transform !== slot.beam?.transform) slot.element.style.transform = beam.transform;
      if (beam.className !== slot.beam?.className) slot.element.className = beam.className;
      slot.beam = beam;
    });
  }
}

/** One beam begins `start` cells ahead of the guard, and another at each tunnel that it looks through. */
function beamsOver(
  cells: readonly number[],
  { maze, state, classes }: Ghost,
  start: number,
): Beam[] {
  if (cells.length === 0) return [UNUSED];
  const { facing } = state;
  const stride = STEP_X[facing] + STEP_Y[facing] * maze.width;
  const runs = [{ from: moved(maze.pointOf(state.cell), facing, start), length: 0.5 - start }];
  cells.forEach((cell, index) => {
    const isNext = cell === (cells[index - 1] ?? state.cell) + stride;
    if (isNext) runs[runs.length - 1].length++;
    else runs.push({ from: moved(maze.pointOf(cell), facing, -0.5), length: 1 });
  });
  const angle = ANGLES[DIRECTION_NAMES[facing]];
  return runs.map(({ from, length }) => ({
    transform: `${translation(from)} rotate(${angle}deg) scaleX(${length / PICTURE_CELLS})`,
    className: classes.includes('alert') ? 'alert' : '',
  }));
}
