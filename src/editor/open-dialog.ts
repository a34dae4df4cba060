import { clamp, sample, uniqBy } from 'lodash-es';
import type { Level } from '../engine/level';
import { generateMap, MIN_GENERATED_SIDE } from '../generator/generate';
import { Grid } from '../maze/grid';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { tidyRows } from '../maze/rows';
import { element, setVariables } from '../play/dom';
import { randomSeed } from '../play/live-game';
import { listMyLevels } from '../storage/my-levels';
import { drawWalls, setCellSize } from '../play/view/walls';
import { RULE_SETS } from '../rules/rule-sets';
import { Dialog } from './dialog';
import { Draft } from './draft';
import { blankMap } from './drawing';
import { onFilePicked } from './fields';
import markup from './open-dialog.html';
import type { SavedLevels } from './saved-levels';

const THUMBNAIL_PIXELS = 96;
/** Each maze once, under the first rule set that has it. */
const SHIPPED = uniqBy(
  RULE_SETS.flatMap(({ id, levels }) => levels.map((level) => ({ ...level, rules: id }))),
  'map',
);

/** The draft last worked on, or a copy of the first maze for a first visit. */
export function latestDraft(): Draft {
  const [latest] = listMyLevels();
  return (latest && Draft.open(latest.id)) ?? copyOfShipped(SHIPPED[0]);
}

function copyOfShipped(level: Level): Draft {
  return Draft.from({ ...level, name: `My ${level.name ?? 'maze'}` });
}

export interface OpenActions {
  edit(draft: Draft): void;
  openFile(file: File): Promise<void>;
  say(notice: string): void;
}

/** The "New or open" dialog: blank, generated, saved and built-in levels. */
export class OpenDialog extends Dialog {
  constructor(
    private readonly savedLevels: SavedLevels,
    private readonly actions: OpenActions,
  ) {
    super(markup);
    const { dialog, part } = this;
    part('shipped-heading').before(savedLevels.root);
    part('close-library').onclick = () => this.close();
    // A press on the backdrop counts as one on the dialog itself, which its content covers.
    dialog.onpointerdown = ({ target }) => target === dialog && this.close();
    part('new-blank').onclick = () =>
      this.create(MIN_SIDE, 'A maze', (...size) => Draft.from({ map: blankMap(...size) }));
    part('new-generated').onclick = () =>
      this.create(MIN_GENERATED_SIDE, 'A generated maze', generated);
    onFilePicked(part('import-level'), part('level-file'), actions.openFile);
  }

  open(): void {
    const shipped = this.part('shipped-levels');
    if (!shipped.hasChildNodes()) shipped.append(...SHIPPED.map((level) => this.card(level)));
    this.savedLevels.show();
    this.showModal('new-generated');
  }

  /** Makes a draft of the size that is asked for, or says why it has another. */
  private create(
    least: number,
    what: string,
    make: (width: number, height: number) => Draft,
  ): void {
    const asked = ['new-width', 'new-height'].map((id) => {
      const { valueAsNumber, defaultValue } = this.part<HTMLInputElement>(id);
      return Number.isNaN(valueAsNumber) ? Number(defaultValue) : Math.round(valueAsNumber);
    });
    const [width, height] = asked.map((side) => clamp(side, least, MAX_SIDE));
    this.actions.edit(make(width, height));
    if (width === asked[0] && height === asked[1]) return;
    this.actions.say(
      `${what} has ${least} to ${MAX_SIDE} cells a side, so this one is ${width} × ${height}.`,
    );
  }

  private card(level: Level): HTMLElement {
    const grid = new Grid(tidyRows(level.map).rows);
    const walls = element('span', 'walls');
    drawWalls(walls, grid);
    setCellSize(walls, THUMBNAIL_PIXELS / Math.max(grid.width, grid.height));
    setVariables(walls, {
      columns: grid.width,
      rows: grid.height,
      'level-wall': level.colors?.wall,
    });
    const card = element('button', '', walls, level.name ?? 'Maze');
    card.onclick = () => this.actions.edit(copyOfShipped(level));
    return card;
  }
}

/** It is stored at once, since it can't be had again. */
function generated(width: number, height: number): Draft {
  const seed = randomSeed() % 100_000;
  const map = generateMap({ width, height, seed });
  return Draft.from({ name: `Maze ${seed}`, colors: sample(SHIPPED)?.colors, map }).save();
}
