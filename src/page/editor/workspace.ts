import { html } from 'lit-html';
import { createRef } from 'lit-html/directives/ref.js';
import { debounce, isEqual } from 'lodash-es';
import { counted } from '../../formats/plural';
import { describeFirstError } from '../../maze/problem';
import { Background } from './background';
import { Dialog } from './dialog';
import type { Draft } from './draft/draft';
import type { DraftPack } from './draft/draft-pack';
import { OpenDrafts } from './draft/open-drafts';
import { isTouchScreen } from './fields';
import { Checker } from './panes/checker';
import { LinkSize } from './panes/link-size';
import { Tabs } from './tabs';

const SETTLING_MS = 250;

/** What all parts of the editor share: the draft on show, its problems, and the ways to tell the designer something. */
export class Workspace {
  readonly drafts = new OpenDrafts();
  draft = this.drafts.latest();
  notice = '';
  /** False until the changes pause. Costly details wait for this, so that they never slow a stroke. */
  isSettled = false;
  /** True until a run of changes in the Look tab pauses. Each touches every maze, so all but the map wait. */
  isRestyling = false;
  /** A stroke in the pixel grid is no pause, however slow it is. */
  isMidStroke = (): boolean => false;
  private last?: { index: number; maps: unknown[] };
  readonly checker: Checker;
  readonly linkSize: LinkSize;
  readonly tabs: Tabs;
  readonly question: Dialog;
  /** The panes that can be brought into view, or given the focus. */
  readonly panes = {
    bar: createRef(),
    source: createRef(),
    check: createRef(),
    story: createRef(),
    share: createRef(),
    ghosts: createRef(),
    inspector: createRef(),
  };

  /** `onChange` is called when the draft has changed or been swapped, before the editor is drawn again. */
  constructor(
    checkWorkerUrl: string,
    readonly redraw: () => void,
    private readonly onChange: () => void,
  ) {
    const background = new Background(checkWorkerUrl);
    this.checker = new Checker(background, redraw);
    this.linkSize = new LinkSize(background, redraw);
    this.tabs = new Tabs(redraw);
    this.question = new Dialog(redraw);
  }

  switchTo(draft: Draft): void {
    this.draft = draft;
    this.drafts.keep(draft);
    draft.endGesture();
    draft.onChange = () => draft === this.draft && this.follow();
    draft.onRefusal = draft.onNotice = (notice) => this.say(notice);
    draft.onTextInTheWay = () => this.askAboutText();
    draft.onPackTyped = (typed) => this.askAboutPack(typed);
    this.follow();
  }

  /** Shows a notice until the next change. */
  say(notice: string): void {
    this.notice = notice;
    this.redraw();
  }

  /** Turns to a pane, and gives the focus to its first control, or to the pane if that can take it. */
  reveal(name: keyof Workspace['panes']): void {
    const pane = this.panes[name].value;
    if (!pane) return;
    this.tabs.showPageOf(pane);
    pane.scrollIntoView({ block: 'start' });
    const control = pane.matches('[tabindex]')
      ? pane
      : pane.querySelector('button:not([hidden]), textarea, input');
    (control as HTMLElement | null)?.focus({ preventScroll: true });
    // A pane that shares its page with others flashes, unless it has only just appeared.
    if (['source', 'check', 'ghosts'].includes(name)) pane.animate({ opacity: [0.3, 1] }, 500);
  }

  /** Gives the focus to a pane's first field, so that typing replaces its text. */
  offerToType(name: keyof Workspace['panes']): void {
    if (isTouchScreen()) return;
    // Whatever has just been drawn may move the focus first.
    queueMicrotask(() => {
      const field = this.panes[name].value?.querySelector('input');
      field?.focus();
      field?.select();
    });
  }

  /** Goes ahead if the level on show can be played, and otherwise points at its first error. */
  ifPlayable(use: () => void): void {
    if (this.draft.reading.level) use();
    else this.showErrors();
  }

  showErrors(): void {
    this.checker.checkNow(this.draft);
    this.redraw();
    this.reveal('check');
  }

  private follow(): void {
    this.notice = '';
    this.isSettled = false;
    const { last, draft } = this;
    const maps = draft.contents.levels.map(({ level }) => level.map);
    this.last = { index: draft.index, maps };
    this.isRestyling = this.tabs.current === 'look' && isEqual(last, this.last);
    this.settle();
    this.checker.check(this.draft);
    this.onChange();
    this.redraw();
  }

  private readonly settle = debounce((): void => {
    if (this.isMidStroke()) return this.settle();
    this.isSettled = true;
    this.isRestyling = false;
    this.linkSize.measure(this.draft.contents);
    this.redraw();
  }, SETTLING_MS);

  private askAboutText(): void {
    const { draft } = this;
    const why = html`<p class="verdict error">${describeFirstError(draft.reading.problems)}</p>
      <p>The picture can't show all that was typed, and drawing on it would replace the text.</p>`;
    this.question.ask('broken-text', 'The text has a mistake', why, [
      ['mend-text', 'Mend the text', () => this.reveal('source')],
      ['drop-text', 'Drop the text, and draw', () => draft.dropText()],
    ]);
  }

  private askAboutPack(typed: DraftPack): void {
    const { draft } = this;
    const [theirs, ours] = [typed, draft.contents].map(({ levels }) =>
      counted(levels.length, 'maze'),
    );
    const why = html`It has ${theirs}, and the pack that you are editing has ${ours}. Either choice
    can be undone.`;
    this.question.ask('typed-pack', 'That text is a whole pack', why, [
      ['replace-pack', 'Replace this pack', () => draft.replacePack(typed)],
      ['add-to-pack', 'Add to this pack', () => draft.addPack(typed)],
      ['cancel-pack', 'Cancel', () => undefined],
    ]);
  }
}
