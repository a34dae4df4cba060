import { html, nothing, type TemplateResult } from 'lit-html';
import { clamp, omit, sample } from 'lodash-es';
import type { Level } from '../../../engine/level';
import type { Pack } from '../../../engine/pack';
import { PACK_VERSION, readPackObject } from '../../../formats/pack';
import { titleOf } from '../../../formats/pack-of-one';
import { generateMap, MIN_GENERATED_SIDE } from '../../../generator/generate';
import { MAX_SIDE, MIN_SIDE } from '../../../maze/limits';
import { describeFirstError } from '../../../maze/problem';
import { randomSeed } from '../../../play/live-game';
import { site } from '../../../site';
import { listCollection } from '../../storage/collection';
import { chooseFile, takeFiles } from '../../ui/file-field';
import { Dialog } from '../dialog';
import { contentsOf } from '../draft/draft-pack';
import { copyOfShipped, SHIPPED } from '../draft/open-drafts';
import { numberField, settingsOf } from '../fields';
import { blankMap } from '../map/drawing';
import { smallPicture } from '../map/picture';
import { starterCards } from '../starter-games/cards';
import type { Opener } from './opener';
import { NO_REMARK } from './saved-levels';

const USUAL_SIDE = 21;
/** The fields take more than a maze can have, so that `create` can say why the size differs. */
const SIDE_FIELD = { min: 1, max: 9999, hidesLabel: true, placeholder: String(USUAL_SIDE) };

/** The "New or open" dialog, with blank, generated, saved, collected and built-in levels. It also picks what to add to a pack. */
export class Library {
  readonly dialog: Dialog;
  private isForAdding = false;
  private size: { width?: number; height?: number } = { width: USUAL_SIDE, height: USUAL_SIDE };

  constructor(
    private readonly redraw: () => void,
    private readonly opener: Opener,
  ) {
    this.dialog = new Dialog(redraw);
  }

  /** Whether what is picked, opened or pasted now is to join the draft. */
  get isAdding(): boolean {
    return this.dialog.isOpen && this.isForAdding;
  }

  open(purpose: 'open' | 'add' = 'open', size = this.size): void {
    this.size = size;
    this.isForAdding = purpose === 'add';
    this.opener.savedLevels.remark = NO_REMARK;
    const heading = this.isForAdding ? 'Add a maze' : 'Start from scratch';
    this.dialog.open(() => ({ id: 'library', heading, body: this.body(), closesEasily: true }));
  }

  private body(): TemplateResult {
    const games = [...listCollection().map(([, { pack }]) => pack), ...Object.values(site.packs)];
    const side = settingsOf(this.size, (change) => {
      this.size = { ...this.size, ...change };
      this.redraw();
    });
    const starters = html`<h2>Remix a starter game</h2>
      ${starterCards((pack) => this.copyGame(pack))}`;
    return html`
      <button id="close-library" aria-label="Close" @click=${this.dialog.close}>✕</button>
      <div class="line">
        <button id="new-generated" autofocus @click=${() => this.create(true)}>
          Generate a maze
        </button>
        <button id="new-blank" @click=${() => this.create(false)}>Blank grid</button>
        <span class="size">
          ${numberField('New width', side('width'), { id: 'new-width', ...SIDE_FIELD })} ×
          ${numberField('New height', side('height'), { id: 'new-height', ...SIDE_FIELD })}
        </span>
        <button id="import-level" @click=${chooseFile}>Open a file…</button>
        <input
          id="level-file"
          type="file"
          hidden
          @change=${takeFiles(([file]) => void this.opener.importer.takeFile(file))}
        />
      </div>
      ${this.isForAdding ? nothing : starters} ${this.opener.savedLevels.view(this.isForAdding)}
      <h2>Copy a whole game</h2>
      <div id="whole-games" class="line">
        ${games.map((game) => html`<button @click=${() => this.copyGame(game)}>${titleOf(game)}</button>`)}
      </div>
      <h2>Copy a built-in maze</h2>
      <div id="shipped-levels">${SHIPPED.map((level) => this.card(level))}</div>
    `;
  }

  private card(level: Level): TemplateResult {
    const copy = (): void =>
      this.opener.take(this.isAdding ? contentsOf(level) : copyOfShipped(level), false);
    return html`<button @click=${copy}>${smallPicture(level)}${level.name ?? 'Maze'}</button>`;
  }

  private copyGame(game: Pack): void {
    const { pack, problems } = readPackObject({ version: PACK_VERSION, ...game });
    if (pack) this.opener.take(contentsOf(pack), false);
    else this.opener.say(describeFirstError(problems));
  }

  /** Makes a draft of the size that is asked for, or says why it has another size. */
  private create(isGenerated: boolean): void {
    const least = isGenerated ? MIN_GENERATED_SIDE : MIN_SIDE;
    const asked = [this.size.width ?? USUAL_SIDE, this.size.height ?? USUAL_SIDE];
    const [width, height] = asked.map((side) => clamp(side, least, MAX_SIDE));
    const made = isGenerated
      ? generated(width, height)
      : { map: blankMap(width, height), ghosts: [] };
    // A new maze takes the colours of the game that it joins, if that has any.
    const level = this.isAdding && this.opener.hasColors ? omit(made, 'colors') : made;
    // A generated maze is stored at once, because the next one will be different.
    this.opener.take(contentsOf(level), isGenerated);
    if (width === asked[0] && height === asked[1]) return;
    const what = isGenerated ? 'A generated maze' : 'A maze';
    this.opener.say(
      `${what} has ${least} to ${MAX_SIDE} cells a side, so this one is ${width} × ${height}.`,
    );
  }
}

function generated(width: number, height: number): Level {
  const seed = randomSeed() % 100_000;
  const map = generateMap({ width, height, seed });
  return { name: `Maze ${seed}`, colors: sample(SHIPPED)?.colors, map };
}
