import type { Game } from '../../engine/game';
import type { GhostRole } from '../../engine/ghost-roles';
import { givenName } from '../../engine/names';
import { reportOf } from '../../engine/report';
import { build, element } from '../dom';
import { type Objective, objectivesOf } from '../objectives';
import { iconOf } from './icon';
import { clockText } from './times';

const LABELS: Readonly<Record<Objective['kind'], string>> = {
  dots: 'Dots',
  things: 'Treasure',
  ghosts: 'Ghosts',
  survive: 'Survive',
  exit: 'Exit',
};

const GOALS_IN_A_ROW = 3;

/** The row of the score line that says what is left of each goal. See styles/game/goals.css. */
export class GoalLine {
  readonly element = build('dl', { id: 'goals', hidden: '' });
  private chips: { chip: HTMLElement; value: HTMLElement; shown?: string }[] = [];

  /** How many rows it takes on a narrow screen. */
  get rows(): number {
    return Math.ceil(this.chips.length / GOALS_IN_A_ROW);
  }

  showStage(game: Game): void {
    this.chips = objectivesOf(game).map((objective) => {
      const value = element('dd');
      const boss = loneBoss(objective, game);
      const chip = build(
        'div',
        { 'data-goal': objective.kind },
        label(objective, game, boss),
        value,
      );
      return { chip, value };
    });
    this.element.replaceChildren(...this.chips.map(({ chip }) => chip));
    this.element.hidden = this.chips.length === 0;
    this.element.classList.toggle('many', this.rows > 1);
    this.draw(game);
  }

  draw(game: Game): void {
    if (this.chips.length === 0) return;
    for (const [index, objective] of objectivesOf(game).entries()) {
      const entry = this.chips[index];
      const text = valueOf(objective, game);
      if (text === entry.shown) continue;
      const { kind, left, isShut } = objective;
      entry.shown = entry.value.textContent = text;
      entry.value.dataset.value = String(left);
      entry.chip.classList.toggle('done', left === 0);
      if (kind !== 'exit') continue;
      entry.chip.classList.toggle('due', !isShut && left > 0);
      entry.chip.querySelector('.exit')?.classList.toggle('open', !isShut);
    }
  }
}

/** The only ghost to beat, if it is a boss. Its bites then say more than a count of one does. */
function loneBoss({ kind, total }: Objective, { stage }: Game): GhostRole | undefined {
  if (kind !== 'ghosts' || total !== 1) return undefined;
  return stage.ghosts.find(({ bites = 1 }) => bites > 1);
}

/** An objective's name, after the picture that the player should look for in the maze. */
function label(
  { kind, tile, hasEnemies }: Objective,
  { stage }: Game,
  boss?: GhostRole,
): HTMLElement {
  const plain = hasEnemies ? 'Enemies' : LABELS[kind];
  const name = element('bdi', '', givenName(boss ?? tile?.own) ?? (boss ? 'Boss' : plain));
  const { art, palette } = stage.level;
  const own = kind === 'dots' ? art?.dot : kind === 'ghosts' ? stage.ghosts[0]?.art : undefined;
  if (!tile) return element('dt', '', ...iconOf(own, palette), name);
  const picture = build('i', { class: tile.className, 'data-symbol': tile.symbol });
  return element('dt', '', build('span', { 'aria-hidden': 'true' }, picture), name);
}

function valueOf(objective: Objective, game: Game): string {
  const { kind, left, isShut } = objective;
  if (left === 0) return 'done';
  if (loneBoss(objective, game)) {
    const [{ bites }] = reportOf(game).ghosts;
    return bites === 1 ? '1 bite' : `${bites} bites`;
  }
  if (kind === 'exit') return isShut ? 'shut' : 'open';
  return kind === 'survive' ? clockText(left) : String(left);
}
