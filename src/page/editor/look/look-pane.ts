import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { omit, partition } from 'lodash-es';
import type { Point } from '../../../maze/point';
import type { DrawnLevel } from '../draft/draft-level';
import type { Home } from '../draft/legend-edits';
import { whenChanged } from '../fields';
import type { Workspace } from '../workspace';
import { Easel } from './easel';
import { homeOf } from './picture-edits';
import { PixelTools } from './pixel-tools';
import { type Slot, slotsOf } from './slots';
import { Studio } from './studio';
import { usualHome, wallsForm } from './walls-form';
import { slotWell } from './wells';

/** Shows every picture that can be replaced, with the walls and the colours. Picking a picture opens its studio. */
export class LookPane {
  private readonly tools: PixelTools;
  private studio: Studio | null = null;
  /** Whether the last studio was on its pixels. The next blank picture starts there too. */
  private wasDrawing = false;
  /** Where the walls and colours were asked to go, and in which maze that was. */
  private picked?: { home: Home; maze: string };
  private readonly list = createRef<HTMLElement>();
  private showsRest = false;

  /** `closeUp` brings a cell of the map into view, and with nothing shows all of the map again. */
  constructor(
    private readonly workspace: Workspace,
    private readonly closeUp: (cell?: Point) => void,
  ) {
    this.tools = new PixelTools(workspace.redraw);
    workspace.isMidStroke = () => this.studio?.grid.isMidStroke ?? false;
  }

  /** Whether a picture is being worked on, and on show. */
  get isInStudio(): boolean {
    return this.studio !== null && this.workspace.tabs.current === 'look';
  }

  /** The level for the map to draw, while that is to show a later frame of a picture. */
  get posed(): DrawnLevel | undefined {
    return this.isInStudio ? this.studio?.easel.posed : undefined;
  }

  /** Opens the studio of a slot. */
  open(id: string): void {
    const { draft, redraw, tabs } = this.workspace;
    const easel = new Easel(draft, id);
    const isDrawing = easel.picture ? easel.hasDrawing : this.wasDrawing;
    this.studio = new Studio(easel, this.tools, isDrawing, redraw, () => this.close());
    tabs.show('look');
    redraw();
    const studio = this.studio.section.value;
    studio?.focus({ preventScroll: true });
    studio?.parentElement?.scrollTo({ top: 0 });
  }

  /** A studio closes when its draft is put away, or its tile or ghost is gone. */
  follow(): void {
    const easel = this.studio?.easel;
    if (easel?.draft !== this.workspace.draft || !easel.slot) this.studio = null;
  }

  /** `themes` lead the pane, unless a picture is open. */
  view(themes: unknown): unknown {
    const { studio, workspace } = this;
    const slot = studio?.easel.slot;
    const { draft } = workspace;
    if (slot) {
      // For what isn't on the map, the view goes to the eater. Another tab gets the whole map back.
      const cell = this.isInStudio ? (slot.at ?? slotsOf(draft.played)[0].at) : undefined;
      const aim = whenChanged([this.isInStudio, draft.index], () => this.closeUp(cell));
      return keyed(studio, studio.view(slot, aim));
    }
    const maze = `${draft.id} ${draft.contents.pack ? draft.index : 'alone'}`;
    if (this.picked?.maze !== maze) this.picked = { maze, home: usualHome(draft) };
    const pickHome = (home: Home): void => {
      this.picked = { maze, home };
      workspace.redraw();
    };
    return html`${themes} ${this.picturesView()} ${wallsForm(workspace, this.picked.home, pickHome)}`;
  }

  private picturesView(): unknown {
    const { draft, redraw } = this.workspace;
    const { played, level, contents } = draft;
    const [inUse, rest] = partition(slotsOf(played), 'isInUse');
    const toggle = ({ target }: Event): void => {
      this.showsRest = (target as HTMLDetailsElement).open;
      redraw();
    };
    // A stroke on the map seldom changes any of this, and then draws none of it again.
    const settings = [played, level].map((one) => omit(one, 'map'));
    const shown = JSON.stringify([settings, inUse.map(({ id }) => id), !contents.pack]);
    return guard(
      [shown, this.showsRest],
      () =>
        html`<section id="pictures" ${ref(this.list)}>
          <h2>Pictures</h2>
          <p class="hint">
            ${contents.pack ? 'Pick one to change it. It holds for every maze, unless a maze has its own.' : 'Pick one to give it an emoji, or to draw it.'}
          </p>
          <div class="slots">${inUse.map((slot) => this.slotButton(slot))}</div>
          <details id="more-pictures" .open=${this.showsRest} @toggle=${toggle}>
            <summary>More pictures</summary>
            <div class="slots">
              ${this.showsRest ? rest.map((slot) => this.slotButton(slot)) : nothing}
            </div>
          </details>
        </section>`,
    );
  }

  private slotButton(slot: Slot): TemplateResult {
    const { played, contents, index } = this.workspace.draft;
    const isMazes = contents.pack && slot.own && homeOf(contents, index, slot.place) === 'maze';
    return html`<button data-slot=${slot.id} @click=${() => this.open(slot.id)}>
      ${slotWell(slot, played)}<span class="name">${slot.name}</span>
      ${isMazes ? html`<small>This maze</small>` : nothing}
    </button>`;
  }

  private close(): void {
    const id = this.studio?.easel.slot?.id;
    this.wasDrawing = this.studio?.isDrawing ?? false;
    this.studio = null;
    this.workspace.redraw();
    this.closeUp();
    const buttons = [...(this.list.value?.querySelectorAll('button') ?? [])];
    (buttons.find(({ dataset }) => dataset.slot === id) ?? buttons.at(0))?.focus();
  }
}
