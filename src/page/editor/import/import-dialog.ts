import { html, nothing, type TemplateResult } from 'lit-html';
import { countBy, range } from 'lodash-es';
import { counted } from '../../../formats/plural';
import { findMazes, type ImportedLevel, type ReadOptions } from '../../../import/read-level';
import type { Problem } from '../../../maze/problem';
import { DOT, ENERGIZER } from '../../../maze/tiles';
import { setCellSize } from '../../../play/view/walls';
import { Dialog, type DialogContent } from '../dialog';
import { versionOfText } from '../draft/draft-level';
import { selectField, whenChanged } from '../fields';
import { Picture } from '../map/picture';
import type { Opener } from '../open/opener';
import { problemList } from '../panes/check-pane';
import { foreignPack } from './foreign-pack';
import { legendPicker } from './legend-picker';

/** Someone else's file, and how it is being read. */
export interface Import {
  readonly text: string;
  readonly name: string;
  readonly options: ReadOptions;
  readonly isPasted?: boolean;
}

type Found = ReturnType<typeof findMazes>;

const PREVIEW_PIXELS = 300;
/** These problems are left out of the list, because the legend picker says the same. */
const ABOUT_THE_LEGEND = ['assumed-legend', 'needs-legend'];

/** Shows what was found in someone else's file. Nothing becomes a level until it is accepted. */
export class ImportDialog {
  readonly dialog: Dialog;
  private offered: Import | null = null;
  private readonly picture = new Picture();

  constructor(
    redraw: () => void,
    private readonly opener: Opener,
  ) {
    this.dialog = new Dialog(redraw);
  }

  /** The file that is waiting to be accepted. */
  get pending(): Import | null {
    return this.dialog.isOpen ? this.offered : null;
  }

  /** Returns false, and stays closed, if the text holds no maze. */
  open(offered: Import): boolean {
    const found = findMazes(offered.text, offered.options);
    if (found.mazes.length === 0) return false;
    this.show(offered, found, placeToShow(found, offered.options));
    this.dialog.focusNextStep();
    return true;
  }

  private show(file: Import, found: Found, index: number): void {
    const chosen = (this.offered = { ...file, options: { ...file.options, pick: index + 1 } });
    const content = this.content(chosen, found, index);
    this.dialog.open(() => content);
  }

  /** Reads all of the file's mazes with another legend. If that finds none, the last reading stays on show. */
  private readAgain(file: Import, before: Found): void {
    const now = findMazes(file.text, file.options);
    const found = now.mazes.length > 0 ? now : before;
    this.show(file, found, placeToShow(found, file.options));
    if (before.mazes.some(isAsking)) this.dialog.focusNextStep();
  }

  private content(chosen: Import, found: Found, index: number): DialogContent {
    const { mazes } = found;
    const reading = mazes[index];
    const isLone = mazes.length === 1;
    const problems = [...found.problems, ...reading.problems].filter(
      ({ code }) => !ABOUT_THE_LEGEND.includes(code),
    );
    const which = { value: index, set: (picked = 0) => this.show(chosen, found, picked) };
    const labelOf = (at: number): string => `${at + 1} of ${mazes.length}: ${mazes[at].label}`;
    const body = html`
      <p id="import-summary" role="status">${summarize(chosen.name, reading)}</p>
      ${isLone ? nothing : selectField('Which maze', which, range(mazes.length), { id: 'import-pick', labelOf })}
      <div id="import-body">
        ${reading.rows.length > 0 ? this.preview(reading, problems) : nothing}
        <div id="import-details">
          ${legendPicker(reading, chosen.options, (options) => this.readAgain({ ...chosen, options }, found))}
          ${problemList('import-problems', problems)}
        </div>
      </div>
      <div class="line">
        <button
          id="import-all"
          class="primary"
          ?hidden=${isLone}
          ?autofocus=${!isLone}
          ?disabled=${mazes.some(isAsking)}
          @click=${() => this.acceptAll(chosen, found)}
        >
          Use ${found.problems.length > 0 ? 'these' : 'all'} ${mazes.length} as a pack
        </button>
        <button
          id="import-accept"
          class=${isLone ? 'primary' : ''}
          autofocus
          ?disabled=${reading.rows.length === 0 || isAsking(reading)}
          @click=${() => this.acceptOne(chosen)}
        >
          ${isLone ? 'Use this maze' : 'Use only this maze'}
        </button>
        <button id="import-cancel" @click=${this.dialog.close}>Cancel</button>
      </div>
    `;
    return {
      id: 'import',
      heading: isLone ? 'Import a maze' : `Import ${mazes.length} mazes`,
      body,
    };
  }

  private preview(reading: ImportedLevel, problems: readonly Problem[]): TemplateResult {
    const { rows, settings, questions } = reading;
    const { picture } = this;
    const draw = (): void => {
      picture.draw({ ...settings, map: rows }, problems, questions?.[0]?.cells);
      setCellSize(
        picture.root,
        Math.min(32, PREVIEW_PIXELS / Math.max(rows.length, rows[0].length)),
      );
    };
    return html`<div
      id="import-preview"
      role="img"
      aria-label="The maze as it is read"
      ${whenChanged([reading], draw)}
    >
      ${picture.root}
    </div>`;
  }

  private acceptOne({ text, name, options, isPasted }: Import): void {
    this.dialog.close();
    if (isPasted && this.opener.fill(text, options)) return;
    this.opener.take({ levels: [versionOfText(text, name, options)] }, true);
  }

  private acceptAll(file: Import, found: Found): void {
    const { contents, unread } = foreignPack(found.mazes, file);
    this.dialog.close();
    if (contents.levels.length > 0) this.opener.take(contents, true);
    const notices = found.problems.map(({ message }) => message);
    if (unread.length > 0) {
      const numbers = unread.map((number) => `maze ${number}`).join(', ');
      notices.push(
        `Left out, since they can't be read yet: ${numbers}. Open the file with "Add a maze" to pick one.`,
      );
    }
    if (notices.length > 0) this.opener.say(notices.join(' '));
  }
}

/** The index of the maze that was picked, unless only other mazes have questions. */
function placeToShow({ mazes }: Found, { pick = 1 }: ReadOptions): number {
  const picked = Math.min(pick, mazes.length) - 1;
  return isAsking(mazes[picked]) || !mazes.some(isAsking) ? picked : mazes.findIndex(isAsking);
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
