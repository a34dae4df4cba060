// The examples of the designers' guides, and a way to play each. A test checks them, and pictures.ts photographs them.
import { readFileSync } from 'node:fs';
import { type GameEvent, PACMAN_SEAT, type TimedInput } from '../../engine/events';
import { Game } from '../../engine/game';
import type { Pack } from '../../engine/pack';
import { toTicks } from '../../engine/units';
import { directionNamed } from '../../maze/direction';
import { classic } from '../../rules/classic';
import { LOOK_WALKTHROUGHS } from './look-walkthroughs';
import { type Walkthrough, WALKTHROUGHS } from './walkthroughs';

/** Each guide's walkthroughs, by the name of its page in docs/. */
export const GUIDES = { 'own-games': WALKTHROUGHS, look: LOOK_WALKTHROUGHS };
export type Guide = keyof typeof GUIDES;

export const SEED = 1;

const EXAMPLE = /```json\n([^`]+)```\n\n!\[.+\]\(pictures\/[\w-]+\/([\w-]+)\.png\)/g;
const MOST_TICKS = toTicks(30);

export interface Example {
  /** The name of its picture. */
  readonly name: string;
  readonly text: string;
  /** The path of its picture. */
  readonly picture: string;
  readonly walkthrough: Walkthrough;
}

export function readExamples(guide: Guide): Example[] {
  const found = readFileSync(`docs/${guide}.md`, 'utf8').matchAll(EXAMPLE);
  return Array.from(found, ([, text, name]) => ({
    name,
    text,
    picture: `docs/pictures/${guide}/${name}.png`,
    walkthrough: GUIDES[guide][name],
  }));
}

export interface Playthrough {
  readonly game: Game;
  readonly inputs: readonly TimedInput[];
  /** The first tick on which the example's mechanic acted. */
  readonly actedAt: number | undefined;
}

/** Follows an example's walkthrough, until the level is won or a life is lost. */
export function playExample({ route, acts }: Walkthrough, pack: Pack): Playthrough {
  const game = new Game({ rules: classic, pack, startLevel: 1, seed: SEED }).skipOpening();
  const steps = route.split(' ');
  const inputs: TimedInput[] = [];
  const events: GameEvent[] = [];
  let actedAt: number | undefined;
  while (!game.isGoalReached && game.state.phase !== 'dying' && game.state.tick < MOST_TICKS) {
    const tick = game.state.tick + 1;
    if (tick >= toTicks(Number(steps[0]))) steps.shift();
    const direction = game.pacman.isStopped ? directionNamed(steps[0]) : undefined;
    if (direction !== undefined) {
      steps.shift();
      inputs.push({ seat: PACMAN_SEAT, direction, tick });
    }
    events.push(...game.tick(inputs.filter((input) => input.tick === tick)));
    if (actedAt === undefined && acts(game, events)) actedAt = tick;
  }
  return { game, inputs, actedAt };
}
