import { countBy } from 'lodash-es';
import { MAX_PACK_LEVELS } from '../formats/pack';
import {
  type Candidate,
  findMazes,
  type ImportedLevel,
  type ReadOptions,
} from '../import/read-level';
import { DOT, ENERGIZER } from '../maze/tiles';
import { setCellSize } from '../play/view/walls';
import { problemItems } from './check-pane';
import { type Contents, contentsOfText } from './contents';
import { Dialog } from './dialog';
import { foreignPack, optionsFor } from './foreign-pack';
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
  accept(contents: Contents): void;
  say(notice: string): void;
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
  /** Every role that has been picked, for any of the file's mazes. */
  private legend: ReadOptions['legend'];
  private readonly picture = new Picture();
  private readonly picker = new LegendPicker((options) => this.read(options));
  private readonly pick = this.part<HTMLSelectElement>('import-pick');

  constructor(private readonly actions: ImportActions) {
    super(markup);
    this.part('import-preview').append(this.picture.root);
    this.part('import-details').prepend(this.picker.root);
    this.pick.onchange = () =>
      this.read(optionsFor(this.candidates, this.pick.selectedIndex, this.legend));
    this.part('import-all').onclick = () => this.acceptAll();
    this.part('import-cancel').onclick = this.dialog.oncancel = () => this.close();
  }

  /** Returns false, and stays closed, if the text holds no maze. */
  open(found: Import): boolean {
    this.candidates = findMazes(found.text);
    if (this.candidates.length === 0) return false;
    this.pending = found;
    this.legend = undefined;
    this.pick.replaceChildren(
      ...this.candidates.map(
        ({ label }, index) => new Option(`${index + 1} of ${this.candidates.length}: ${label}`),
      ),
    );
    const { length } = this.candidates;
    const isOne = length < 2;
    this.part('import-candidates').hidden = this.part('import-all').hidden = isOne;
    this.part('import-heading').textContent = isOne ? 'Import a maze' : `Import ${length} mazes`;
    this.part('import-all').textContent =
      length > MAX_PACK_LEVELS
        ? `Use the first ${MAX_PACK_LEVELS}, the most in a pack`
        : `Use all ${length} as a pack`;
    Object.assign(this.part('import-accept'), {
      className: isOne ? 'primary' : '',
      textContent: isOne ? 'Use this maze' : 'Use only this maze',
    });
    this.showModal(isOne ? 'import-accept' : 'import-all');
    this.read(found.options);
    return true;
  }

  override close(): void {
    if (!this.pending) return;
    this.pending = null;
    super.close();
    this.actions.onChange();
  }

  private acceptAll(): void {
    if (!this.pending) return;
    const { name, options } = this.pending;
    const { contents, unread } = foreignPack(this.candidates, name, options, this.legend);
    this.close();
    if (contents.levels.length > 0) this.actions.accept(contents);
    if (unread.length === 0) return;
    this.actions.say(
      `Left out, since they can't be read yet: ${unread.map((number) => `maze ${number}`).join(', ')}. Open the file with "Add a maze" to pick one.`,
    );
  }

  private read(options: ReadOptions): void {
    if (!this.pending) return;
    const { part, picture } = this;
    const chosen = (this.pending = { ...this.pending, options });
    if (options.legend) this.legend = { ...this.legend, ...options.legend };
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
      const confirmed = isUnsure(reading) ? { ...options, legend: legendOf(reading) } : options;
      this.actions.accept(contentsOfText(chosen.text, chosen.name, confirmed));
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
