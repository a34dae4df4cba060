import { clamp, sample, uniqBy } from 'lodash-es';
import type { Level } from '../../engine/level';
import { PACK_VERSION, readPackObject } from '../../formats/pack';
import { titleOf } from '../../formats/pack-of-one';
import { generateMap, MIN_GENERATED_SIDE } from '../../generator/generate';
import { Grid } from '../../maze/grid';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { describeFirstError } from '../../maze/problem';
import { tidyRows } from '../../maze/rows';
import { element, setVariables } from '../../play/dom';
import { randomSeed } from '../../play/live-game';
import { listCollection } from '../storage/collection';
import { listMyLevels } from '../storage/my-levels';
import { drawWalls, setCellSize } from '../../play/view/walls';
import { RULE_SETS } from '../../rules/rule-sets';
import { site } from '../../site';
import { type DraftPack, contentsOf } from './draft/draft-pack';
import { Dialog } from './dialog';
import { Draft } from './draft/draft';
import { blankMap } from './map/drawing';
import { onFilePicked } from './panes/fields';
import markup from './open-dialog.html';
import type { OpenDrafts } from './draft/open-drafts';
import type { SavedLevels } from './saved-levels';

const THUMBNAIL_PIXELS = 96;
/** Each maze once, under the rules of the first pack or rule set that has it. */
const SHIPPED = uniqBy(
  [
    ...Object.values(site.packs),
    ...RULE_SETS.map(({ id, levels }) => ({ rules: id, levels })),
  ].flatMap(({ rules, levels }) => levels.map((level) => ({ ...level, rules }))),
  'map',
);

/** The draft last worked on, or a copy of the first maze for a first visit. */
export function latestDraft(drafts: OpenDrafts): Draft {
  const [latest] = listMyLevels();
  return (latest && drafts.open(latest.id)) ?? new Draft(copyOfShipped(SHIPPED[0]));
}

function copyOfShipped(level: Level): DraftPack {
  return contentsOf({ ...level, name: `My ${level.name ?? 'maze'}` });
}

export interface OpenActions {
  /** `isKept` has it stored at once, and not only from its first change. */
  take(contents: DraftPack, isKept: boolean): void;
  openFile(file: File): Promise<void>;
  say(notice: string): void;
}

/** The "New or open" dialog: blank, generated, saved, collected and built-in levels. It also picks what to add to a pack. */
export class OpenDialog extends Dialog {
  private isForAdding = false;

  constructor(
    private readonly savedLevels: SavedLevels,
    private readonly actions: OpenActions,
  ) {
    super(markup);
    const { dialog, part } = this;
    part('games-heading').before(savedLevels.root);
    part('close-library').onclick = () => this.close();
    // A press on the backdrop counts as one on the dialog itself, which its content covers.
    dialog.onpointerdown = ({ target }) => target === dialog && this.close();
    part('new-blank').onclick = () =>
      this.create(MIN_SIDE, 'A maze', (...size) =>
        actions.take(contentsOf({ map: blankMap(...size) }), false),
      );
    part('new-generated').onclick = () =>
      // It is stored at once, since it can't be had again.
      this.create(MIN_GENERATED_SIDE, 'A generated maze', (...size) =>
        actions.take(generated(...size), true),
      );
    onFilePicked(part('import-level'), part('level-file'), actions.openFile);
  }

  /** Whether what is picked, opened or pasted now is to join the draft. */
  get isAdding(): boolean {
    return this.isOpen && this.isForAdding;
  }

  open(purpose: 'open' | 'add' = 'open'): void {
    this.isForAdding = purpose === 'add';
    this.part('library-heading').textContent = this.isForAdding ? 'Add a maze' : 'New level';
    this.savedLevels.offerOnly(this.isForAdding);
    const shipped = this.part('shipped-levels');
    if (!shipped.hasChildNodes()) shipped.append(...SHIPPED.map((level) => this.card(level)));
    this.savedLevels.show();
    this.showGames();
    this.showModal('new-generated');
  }

  /** The player's collection, and then the site's packs. */
  private showGames(): void {
    const games = [...listCollection().map(([, { pack }]) => pack), ...Object.values(site.packs)];
    const buttons = games.map((game) => {
      const button = element('button', '', titleOf(game));
      button.onclick = () => {
        const { pack, problems } = readPackObject({ version: PACK_VERSION, ...game });
        if (pack) this.actions.take(contentsOf(pack), false);
        else this.actions.say(describeFirstError(problems));
      };
      return button;
    });
    this.part('whole-games').replaceChildren(...buttons);
  }

  /** Makes a draft of the size that is asked for, or says why it has another. */
  private create(least: number, what: string, make: (width: number, height: number) => void): void {
    const asked = ['new-width', 'new-height'].map((id) => {
      const { valueAsNumber, defaultValue } = this.part<HTMLInputElement>(id);
      return Number.isNaN(valueAsNumber) ? Number(defaultValue) : Math.round(valueAsNumber);
    });
    const [width, height] = asked.map((side) => clamp(side, least, MAX_SIDE));
    make(width, height);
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
    card.onclick = () =>
      this.actions.take(this.isAdding ? contentsOf(level) : copyOfShipped(level), false);
    return card;
  }
}

function generated(width: number, height: number): DraftPack {
  const seed = randomSeed() % 100_000;
  const map = generateMap({ width, height, seed });
  return contentsOf({ name: `Maze ${seed}`, colors: sample(SHIPPED)?.colors, map });
}
