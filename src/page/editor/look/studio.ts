// The form in which one picture is picked or drawn.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { DirectiveResult } from 'lit-html/directive.js';
import { guard } from 'lit-html/directives/guard.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { isEqual, uniqWith } from 'lodash-es';
import { MAX_FRAMES } from '../../../formats/schema/limits';
import { isEmoji } from '../../../maze/picture';
import { isTextField } from '../../../play/dom';
import { hasModifier } from '../../../play/input/keyboard';
import { settings } from '../../storage/settings';
import { STOCK_PALETTE } from './colors';
import { homeOptions, type Option, options } from './controls';
import type { Easel } from './easel';
import { emojiIn } from './emoji';
import type { Artwork } from './picture-edits';
import { PixelGrid } from './pixel-grid';
import type { PixelTools } from './pixel-tools';
import { pictureWell, slotWell } from './wells';
import { READY_PICTURES } from './ready-pictures';
import { type Slot, slotsOf } from './slots';

const EMOJI_HINT = 'Type or paste one emoji.';
const NOT_ONE_EMOJI = 'Only a single emoji fits here, with no letters.';

export class Studio {
  readonly section = createRef<HTMLElement>();
  readonly grid: PixelGrid;
  /** Whether the field for any emoji holds something else. */
  private isMistyped = false;

  constructor(
    readonly easel: Easel,
    private readonly tools: PixelTools,
    public isDrawing: boolean,
    private readonly redraw: () => void,
    private readonly close: () => void,
  ) {
    this.grid = new PixelGrid(easel, tools, redraw);
  }

  /** `onShow` is a directive for its section. */
  view(slot: Slot, onShow: DirectiveResult): TemplateResult {
    const { easel, isDrawing } = this;
    const hint = (isDrawing ? slot.drawingHint : undefined) ?? slot.hint;
    const way = (name: string, draws: boolean): Option => ({
      name,
      isPicked: draws === isDrawing,
      pick: () => ((this.isDrawing = draws), this.redraw()),
    });
    return html`<section
      id="studio"
      tabindex="-1"
      aria-label="Picture of ${slot.name}"
      ${ref(this.section)}
      ${onShow}
      @keydown=${this.keyDown}
    >
      <header>
        <button
          id="close-studio"
          aria-label="Back to all pictures"
          title="Back to all pictures"
          @click=${this.close}
        >
          ‹
        </button>
        ${slotWell(slot, easel.draft.played)}
        <h2>${slot.name}</h2>
        ${options('picture-kind', 'Kind of picture', [way('Emoji', false), way('Pixels', true)])}
      </header>
      ${isDrawing ? this.drawingView() : this.emojiView(slot)}
      <p class="hint" ?hidden=${!hint}>${hint}</p>
      ${this.framesView()} ${this.homeView(slot)} ${this.sourcesView(slot)}
      <p id="pixel-help" class="hint for-keyboard" ?hidden=${!isDrawing}>
        In the grid, the arrow keys move. Space draws, and so does Shift with an arrow key. Delete
        erases. C picks the next colour.
      </p>
    </section>`;
  }

  /** No plain key reaches the map from here, where it would pick a brush or flip the maze. */
  private readonly keyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    const isTyping = isTextField(target) && target.type === 'text';
    if (hasModifier(event) || isTyping || target instanceof HTMLSelectElement) return;
    event.stopPropagation();
    if (key === 'Escape') this.close();
    else if (this.isDrawing && settings.get().editorShortcuts) this.tools.press(key, this.easel);
  };

  private drawingView(): TemplateResult {
    const { easel, tools } = this;
    return html`<div id="pixel-desk">${this.grid.view()} ${tools.toolsView(easel)}</div>
      ${tools.inksView(easel)} ${tools.mixersView(easel)} `;
  }

  private emojiView(slot: Slot): TemplateResult {
    const { easel } = this;
    const shown = easel.frames.at(easel.frame);
    const offered = emojiIn(slot.emoji).map((emoji) => ({
      name: emoji,
      isPicked: emoji === shown,
      pick: () => easel.pickEmoji(emoji),
    }));
    const type = (event: InputEvent): void => {
      const field = event.target as HTMLInputElement;
      // A second emoji takes the place of the first.
      const emoji = [field.value.trim(), event.data].find(isEmoji);
      this.isMistyped = !emoji && field.value.trim() !== '';
      if (emoji && !event.isComposing) field.value = emoji;
      if (emoji) easel.pickEmoji(emoji);
      this.redraw();
    };
    return html`${options('emoji-set', 'Emoji', offered)}
      <div class="line">
        <label class="labelled"
          ><span>Any other</span
          ><input
            id="any-emoji"
            autocomplete="off"
            aria-describedby="emoji-hint"
            aria-invalid=${this.isMistyped}
            @input=${type}
        /></label>
        <p
          id="emoji-hint"
          class=${this.isMistyped ? 'mistake' : 'hint'}
          role="status"
          .textContent=${this.isMistyped ? NOT_ONE_EMOJI : EMOJI_HINT}
        ></p>
      </div>`;
  }

  /** The buttons are never `disabled`, which would drop the focus. */
  private framesView(): TemplateResult {
    const { easel } = this;
    const { frames, palette } = easel;
    const all = frames.map((frame, index) => ({
      name: `Frame ${index + 1}`,
      face: pictureWell(frame, palette),
      isPicked: index === easel.frame,
      pick: () => ((easel.frame = index), this.redraw()),
    }));
    const isFull = frames.length === 0 || frames.length === MAX_FRAMES;
    return html`<div id="frame-line" class="line">
      ${all.length > 0 ? options('frames', 'Frames', all) : nothing}
      <button id="add-frame" aria-disabled=${isFull} @click=${() => easel.addFrame()}>
        Add a frame
      </button>
      <button
        id="remove-frame"
        title="Remove the frame on show"
        aria-disabled=${frames.length < 2}
        @click=${() => easel.removeFrame()}
      >
        Remove it
      </button>
    </div>`;
  }

  /** The picture of a tile or of a member of the cast holds wherever its row does. */
  private homeView({ place: [table] }: Slot): unknown {
    const { easel } = this;
    if (!easel.draft.contents.pack) return nothing;
    if (table === 'art') {
      return homeOptions('picture-home', 'Where this picture holds', easel.home, (home) => {
        easel.moveHome(home);
        this.redraw();
      });
    }
    return html`<p id="picture-home" class="hint">
      ${easel.home === 'maze' ? 'Only this maze has this picture.' : 'This picture is the same in every maze.'}
    </p>`;
  }

  /** The pictures that can be copied, and the way back to the stock one. */
  private sourcesView({ id, own, place: [table, key] }: Slot): TemplateResult {
    const { easel } = this;
    const { played, contents } = easel.draft;
    const others = slotsOf(played).flatMap((slot) =>
      slot.own && slot.id !== id
        ? { name: slot.name, picture: slot.own, palette: played.palette }
        : [],
    );
    const ready = Object.entries(READY_PICTURES).map(([name, picture]) => ({
      name,
      picture,
      palette: STOCK_PALETTE,
    }));
    const button = ({ name, ...artwork }: Artwork & { name: string }): TemplateResult => {
      const copy = (): void => {
        easel.copy(artwork);
        this.isDrawing = easel.hasDrawing;
        this.redraw();
      };
      return html`<button aria-label="Copy ${name}" title=${name} @click=${copy}>
        ${pictureWell(artwork.picture, artwork.palette)}
      </button>`;
    };
    const sources = [...uniqWith(others, (a, b) => isEqual(a.picture, b.picture)), ...ready];
    const hasPacks = table === 'art' && easel.home === 'maze' && contents.pack?.art?.[key];
    return html`<h3>Copy a picture</h3>
      <div id="picture-sources">${guard([JSON.stringify(others)], () => sources.map(button))}</div>
      <div class="line">
        <button id="reset-picture" aria-disabled=${!own} @click=${() => easel.reset()}>
          ${hasPacks ? "Use the pack's picture" : 'Use the stock picture'}
        </button>
      </div>`;
  }
}
