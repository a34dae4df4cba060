import { countBy } from 'lodash-es';
import {
  type Candidate,
  findMazes,
  type ImportedLevel,
  type ReadOptions,
} from '../import/read-level';
import { DOT, ENERGIZER } from '../maze/tiles';
import { setCellSize } from '../play/view/walls';
import { problemItems } from './check-pane';
import { Dialog } from './dialog';
import markup from './import-dialog.html';
import { legendOf, LegendPicker } from './legend-picker';
import { Picture } from './picture';

/** Someone else's file, and how it is being read. */
export interface Import {
  readonly text: string;
  readonly name: string;
  readonly options: ReadOptions;
}

export interface ImportActions {
  accept(chosen: Import): void;
  /** Called whenever `pending` changes. */
  onChange(): void;
}

const PREVIEW_PIXELS = 300;
/** The legend picker already says what these do. */
const ABOUT_THE_LEGEND = ['assumed-legend', 'needs-legend', 'several-maps'];

/** Shows what was found in someone else's file. Nothing becomes a level until it is accepted. */
export class ImportDialog extends Dialog {
  pending: Import | null = null;
  private candidates: Candidate[] = [];
  private readonly picture = new Picture();
  private readonly picker = new LegendPicker((options) => this.read(options));
  private readonly pick = this.part<HTMLSelectElement>('import-pick');

  constructor(private readonly actions: ImportActions) {
    super(markup);
    this.part('import-preview').append(this.picture.root);
    this.part('import-details').prepend(this.picker.root);
    // A legend that was picked for one maze may mean nothing for the next.
    this.pick.onchange = () => this.read({ pick: this.pick.selectedIndex + 1 });
    this.part('import-cancel').onclick = this.dialog.oncancel = () => this.close();
  }

  /** Returns false, and stays closed, if the text holds no maze. */
  open(found: Import): boolean {
    this.candidates = findMazes(found.text);
    if (this.candidates.length === 0) return false;
    this.pending = found;
    this.pick.replaceChildren(
      ...this.candidates.map(
        ({ label }, index) => new Option(`${index + 1} of ${this.candidates.length}: ${label}`),
      ),
    );
    this.part('import-candidates').hidden = this.candidates.length < 2;
    this.showModal('import-accept');
    this.read(found.options);
    return true;
  }

  override close(): void {
    if (!this.pending) return;
    this.pending = null;
    super.close();
    this.actions.onChange();
  }

  private read(options: ReadOptions): void {
    if (!this.pending) return;
    const { part, picture } = this;
    const chosen = (this.pending = { ...this.pending, options });
    const index = (options.pick ?? 1) - 1;
    const reading = this.candidates[index].read(options);
    const { rows, problems } = reading;
    const hasMap = rows.length > 0;
    this.pick.selectedIndex = index;
    this.picker.show({ reading, options });
    part('import-summary').textContent = summarize(chosen.name, reading);
    part('import-problems').replaceChildren(
      ...problemItems(problems.filter(({ code }) => !ABOUT_THE_LEGEND.includes(code))),
    );
    part('import-preview').hidden = !hasMap;
    if (hasMap) {
      picture.draw({ ...reading.settings, map: rows }, problems);
      setCellSize(
        picture.root,
        Math.min(32, PREVIEW_PIXELS / Math.max(rows.length, rows[0].length)),
      );
    }
    part<HTMLButtonElement>('import-accept').disabled = !hasMap;
    // Accepting confirms the legend as it is shown, guesses and all.
    part('import-accept').onclick = () => {
      this.close();
      this.actions.accept(
        isUnsure(reading)
          ? { ...chosen, options: { ...options, legend: legendOf(reading) } }
          : chosen,
      );
    };
    this.actions.onChange();
  }
}

function isUnsure({ problems }: ImportedLevel): boolean {
  return problems.some(({ code }) => code === 'needs-legend' || code === 'close-guess');
}

function summarize(name: string, reading: ImportedLevel): string {
  const { rows } = reading;
  if (rows.length === 0) return `${name} seems to hold a maze, but it can't be read yet.`;
  const { [DOT]: dots = 0, [ENERGIZER]: energizers = 0 } = countBy(rows.join(''));
  const found = `${name}: ${rows[0].length} × ${rows.length} cells, ${dots} dots and ${energizers} energizers.`;
  return `${found} ${isUnsure(reading) ? 'The legend is a close guess: is it right?' : 'This is a guess, so check it.'}`;
}
