import { countBy } from 'lodash-es';
import { counted } from '../../../formats/plural';
import { findMazes, type ImportedLevel, type ReadOptions } from '../../../import/read-level';
import type { Problem } from '../../../maze/problem';
import { DOT, ENERGIZER } from '../../../maze/tiles';
import { setCellSize } from '../../../play/view/walls';
import { problemItems } from '../panes/check-pane';
import type { DraftPack } from '../draft/draft-pack';
import { Dialog } from '../dialog';
import { foreignPack } from './foreign-pack';
import markup from './import-dialog.html';
import { LegendPicker } from './legend-picker';
import { Picture } from '../map/picture';

/** Someone else's file, and how it is being read. */
export interface Import {
  readonly text: string;
  readonly name: string;
  readonly options: ReadOptions;
  readonly isPasted?: boolean;
}

export interface ImportActions {
  acceptOne(chosen: Import): void;
  acceptAll(contents: DraftPack): void;
  say(notice: string): void;
  /** Called whenever `pending` changes. */
  onChange(): void;
}

const PREVIEW_PIXELS = 300;
/** The legend picker already says what these do. */
const ABOUT_THE_LEGEND = ['assumed-legend', 'needs-legend'];

/** Shows what was found in someone else's file. Nothing becomes a level until it is accepted. */
export class ImportDialog extends Dialog {
  pending: Import | null = null;
  private found: { mazes: ImportedLevel[]; problems: readonly Problem[] } = {
    mazes: [],
    problems: [],
  };
  private readonly picture = new Picture();
  private readonly picker = new LegendPicker((options) => this.read(options));
  private readonly pick = this.part<HTMLSelectElement>('import-pick');

  constructor(private readonly actions: ImportActions) {
    super(markup);
    this.part('import-preview').append(this.picture.root);
    this.part('import-details').prepend(this.picker.root);
    this.pick.onchange = () => this.show(this.pick.selectedIndex);
    this.part('import-all').onclick = () => this.acceptAll();
    this.part('import-cancel').onclick = this.dialog.oncancel = () => this.close();
  }

  /** Returns false, and stays closed, if the text holds no maze. */
  open(offered: Import): boolean {
    const found = findMazes(offered.text, offered.options);
    if (found.mazes.length === 0) return false;
    this.pending = offered;
    this.showModal('import-cancel');
    this.read(offered.options, found);
    this.focusNext();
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
    const { contents, unread } = foreignPack(this.found.mazes, this.pending);
    this.close();
    if (contents.levels.length > 0) this.actions.acceptAll(contents);
    const notices = this.found.problems.map(({ message }) => message);
    if (unread.length > 0) {
      const numbers = unread.map((number) => `maze ${number}`).join(', ');
      notices.push(
        `Left out, since they can't be read yet: ${numbers}. Open the file with "Add a maze" to pick one.`,
      );
    }
    if (notices.length > 0) this.actions.say(notices.join(' '));
  }

  /** Reads all the mazes with one legend, and stays on the same maze unless only another has a question. */
  private read(options: ReadOptions, found = findMazes(this.pending?.text ?? '', options)): void {
    if (!this.pending) return;
    const wasAsking = this.found.mazes.some(isAsking);
    this.pending = { ...this.pending, options };
    if (found.mazes.length === 0) return this.actions.onChange();
    const { mazes } = (this.found = found);
    const { length } = mazes;
    const shown = Math.min(options.pick ?? 1, length) - 1;
    const { part } = this;
    this.pick.replaceChildren(
      ...mazes.map(({ label }, index) => new Option(`${index + 1} of ${length}: ${label}`)),
    );
    part('import-candidates').hidden = part('import-all').hidden = length === 1;
    part('import-heading').textContent = length === 1 ? 'Import a maze' : `Import ${length} mazes`;
    Object.assign(part('import-all'), {
      disabled: mazes.some(isAsking),
      textContent: `Use ${found.problems.length > 0 ? 'these' : 'all'} ${length} as a pack`,
    });
    Object.assign(part('import-accept'), {
      className: length === 1 ? 'primary' : '',
      textContent: length === 1 ? 'Use this maze' : 'Use only this maze',
    });
    this.show(isAsking(mazes[shown]) || !mazes.some(isAsking) ? shown : mazes.findIndex(isAsking));
    if (wasAsking && !mazes.some(isAsking)) this.focusNext();
  }

  private focusNext(): void {
    const { mazes } = this.found;
    if (mazes.some(isAsking)) this.picker.focus();
    else this.part(mazes.length === 1 ? 'import-accept' : 'import-all').focus();
  }

  private show(index: number): void {
    if (!this.pending) return;
    const { part, picture } = this;
    const options = { ...this.pending.options, pick: index + 1 };
    const chosen = (this.pending = { ...this.pending, options });
    const reading = this.found.mazes[index];
    const { rows, questions = [] } = reading;
    const problems = [...this.found.problems, ...reading.problems].filter(
      ({ code }) => !ABOUT_THE_LEGEND.includes(code),
    );
    const hasMap = rows.length > 0;
    this.pick.selectedIndex = index;
    this.picker.show({ reading, options });
    part('import-summary').textContent = summarize(chosen.name, reading);
    part('import-problems').replaceChildren(...problemItems(problems));
    part('import-preview').hidden = !hasMap;
    if (hasMap) {
      picture.draw({ ...reading.settings, map: rows }, problems, questions[0]?.cells);
      setCellSize(
        picture.root,
        Math.min(32, PREVIEW_PIXELS / Math.max(rows.length, rows[0].length)),
      );
    }
    part<HTMLButtonElement>('import-accept').disabled = !hasMap || isAsking(reading);
    part('import-accept').onclick = () => {
      this.close();
      this.actions.acceptOne(chosen);
    };
    this.actions.onChange();
  }
}

function isAsking({ questions = [] }: ImportedLevel): boolean {
  return questions.length > 0;
}

function summarize(name: string, reading: ImportedLevel): string {
  const { rows } = reading;
  if (rows.length === 0) return `${name} seems to hold a maze, but it can't be read yet.`;
  const { [DOT]: dots = 0, [ENERGIZER]: energizers = 0 } = countBy(rows.join(''));
  const found = `${name}: ${rows[0].length} × ${rows.length} cells, ${counted(dots, 'dot')} and ${counted(energizers, 'energizer')}.`;
  return `${found} ${isAsking(reading) ? 'Say what the lit cells are.' : 'This is a guess, so check it.'}`;
}
