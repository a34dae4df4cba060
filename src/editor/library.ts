import { clamp, sample, uniqBy } from 'lodash-es';
import type { Level } from '../engine/level';
import { generateMap, MIN_GENERATED_SIDE } from '../generator/generate';
import { Grid } from '../maze/grid';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { tidyRows } from '../maze/rows';
import { Component, element, setVariables } from '../play/dom';
import { randomSeed } from '../play/live-game';
import { listMyLevels } from '../storage/my-levels';
import { drawWalls, setCellSize } from '../play/view/walls';
import { RULE_SETS } from '../rules/rule-sets';
import { Draft } from './draft';
import { blankMap } from './drawing';
import markup from './library.html';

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

/** The "New or open" dialog: blank, generated, shipped and saved levels. */
export class Library extends Component {
  private readonly dialog = this.root as HTMLDialogElement;
  private readonly sides = ['new-width', 'new-height'].map((id) => this.part<HTMLInputElement>(id));

  constructor(
    private readonly draft: () => Draft,
    private readonly edit: (draft: Draft) => void,
    openFile: (file: File) => Promise<void>,
  ) {
    super(markup);
    const { dialog } = this;
    this.part('close-library').onclick = () => dialog.close();
    // A press on the backdrop counts as one on the dialog itself, which its content covers.
    dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
    this.part('new-blank').onclick = () =>
      edit(Draft.from({ map: blankMap(...this.size(MIN_SIDE)) }));
    this.part('new-generated').onclick = () => edit(this.generated());
    const file = this.part<HTMLInputElement>('level-file');
    this.part('import-level').onclick = () => file.click();
    file.onchange = () => file.files?.[0] && openFile(file.files[0]).then(() => (file.value = ''));
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  close(): void {
    this.dialog.close();
  }

  open(): void {
    const shipped = this.part('shipped-levels');
    if (!shipped.hasChildNodes()) shipped.append(...SHIPPED.map((level) => this.card(level)));
    this.listSaved();
    this.dialog.showModal();
    this.part('new-generated').focus();
  }

  private size(least: number): [number, number] {
    const [width, height] = this.sides.map(({ valueAsNumber, defaultValue }) =>
      clamp(Math.round(valueAsNumber) || Number(defaultValue), least, MAX_SIDE),
    );
    return [width, height];
  }

  private generated(): Draft {
    const [width, height] = this.size(MIN_GENERATED_SIDE);
    const seed = randomSeed() % 100_000;
    const { colors } = sample(SHIPPED) ?? {};
    return Draft.from({
      name: `Maze ${seed}`,
      ...(colors && { colors }),
      map: generateMap({ width, height, seed }),
    });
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
    card.onclick = () => this.edit(copyOfShipped(level));
    return card;
  }

  private listSaved(): void {
    const rows = listMyLevels().map(({ id, name }) => {
      const open = element('button', '', name);
      const isCurrent = id === this.draft().id;
      open.setAttribute('aria-current', String(isCurrent));
      open.onclick = () => this.edit(isCurrent ? this.draft() : (Draft.open(id) ?? this.draft()));
      return element('li', '', open, this.deleteButton(id));
    });
    this.part('my-levels').replaceChildren(...rows);
  }

  /** Deleting can't be undone, so it takes a second press. */
  private deleteButton(id: string): HTMLElement {
    const button = element('button', '', 'Delete');
    let isAsking = false;
    const ask = (asks: boolean): void => {
      isAsking = asks;
      button.textContent = asks ? 'Really delete?' : 'Delete';
    };
    button.onblur = () => ask(false);
    button.onclick = () => {
      if (!isAsking) return ask(true);
      Draft.discard(id);
      if (id === this.draft().id) this.edit(latestDraft());
      this.open();
    };
    return button;
  }
}
