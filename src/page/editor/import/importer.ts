import { decode } from '../../../formats/decode';
import { withoutPage } from '../../../formats/exported-page';
import { isGameLink, readGameHash } from '../../../formats/game-link';
import { isOwnText, readOwnText } from '../../../formats/own-text';
import type { Runner } from '../../../formats/work';
import { findMazes, readLevel } from '../../../import/read-level';
import { MAX_TEXT_BYTES } from '../../../maze/limits';
import { describeFirstError } from '../../../maze/problem';
import { BASIC_SYMBOLS, SYMBOLS, WALL } from '../../../maze/tiles';
import { isTextField } from '../../../play/dom';
import { Cancelled } from '../../ui/waiting/turns';
import { waiting } from '../../ui/waiting/waiting';
import { isBackup, MAX_BACKUP_BYTES } from '../draft/backup';
import {
  type DraftPack,
  contentsOf,
  contentsOfText,
  partsOf,
  tooManyLevels,
} from '../draft/draft-pack';
import type { Import } from './import-dialog';

const OVER_LIMIT = 'is over 1 MB, the limit for a level or a pack.';

export interface ImporterActions {
  /** `isKept` has it stored at once, and not only from its first change. */
  take(contents: DraftPack, isKept: boolean): void;
  /** Puts a pasted maze in place of the one on show. False unless a pack is being edited. */
  fill(text: string): boolean;
  /** Shows someone else's maze for the designer to accept. False if the text holds none. */
  offer(found: Import): boolean;
  restore(backup: string): void;
  say(message: string): void;
}

/** Takes whatever is pasted, dropped or opened: a level, a pack, a link, a backup or someone else's maze. */
export class Importer {
  constructor(private readonly actions: ImporterActions) {}

  /** Takes what is dropped on an element, which is marked while a file is dragged over it. */
  takeDropsOn(zone: HTMLElement): void {
    zone.ondragover = (event) => {
      event.preventDefault();
      zone.classList.toggle('dropping', event.dataTransfer?.types.includes('Files'));
    };
    zone.ondragleave = () => zone.classList.remove('dropping');
    zone.ondrop = (event) => {
      zone.classList.remove('dropping');
      const [dropped] = event.dataTransfer?.files ?? [];
      if (!dropped) return this.takeTransfer(event, event.dataTransfer);
      event.preventDefault();
      void this.takeFile(dropped);
    };
  }

  takeTransfer(event: Event, data: DataTransfer | null): void {
    const text = withoutPage(data?.getData('text/plain') ?? '');
    if (text.trim() === '' || isForField(event.target, text)) return;
    event.preventDefault();
    this.takeText(text, 'Pasted maze', true);
  }

  async takeLink(link: string): Promise<void> {
    // The wait begins once the link is unpacked. Any sooner, and opening the editor would cancel it.
    const inTurns: Runner = (work) => waiting.run('Opening the game…', (run) => run(work));
    try {
      const { pack, problems } = await readGameHash(link, inTurns);
      if (pack) this.actions.take(contentsOf(pack), false);
      else this.actions.say(describeFirstError(problems));
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    }
  }

  async takeFile(file: File): Promise<void> {
    const { say } = this.actions;
    if (file.size > MAX_BACKUP_BYTES) return say(`${file.name} ${OVER_LIMIT}`);
    try {
      const text = withoutPage(decode(new Uint8Array(await file.arrayBuffer())));
      if (text.length > MAX_TEXT_BYTES && !isBackup(text)) say(`${file.name} ${OVER_LIMIT}`);
      else this.takeText(text, file.name.replace(/\.\w+$/, '').slice(0, 200));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      say(`${file.name} can't be read.`);
    }
  }

  private takeText(text: string, name: string, isPasted = false): void {
    const { offer, restore, say } = this.actions;
    if (isBackup(text)) restore(text);
    else if (text.length > MAX_TEXT_BYTES) say(`That text ${OVER_LIMIT}`);
    else if (isGameLink(text)) void this.takeLink(text.trim());
    else if (isOwnText(text)) this.takeOwn(text, name, isPasted);
    else if (!offer({ text, name, options: {}, isPasted })) {
      say(describeFirstError(readLevel(text).problems));
    }
  }

  /** A level or a pack becomes a draft even with a mistake in it. */
  private takeOwn(text: string, name: string, isPasted: boolean): void {
    if (isPasted && 'level' in readOwnText(text) && this.actions.fill(text)) return;
    const excess = tooManyLevels(partsOf(text).entries.length);
    if (excess) this.actions.say(excess);
    else this.actions.take(contentsOfText(text, name), true);
  }
}

/** Text that lands in a field is the field's, unless it is a link, a pack or a foreign maze in the map's. */
function isForField(target: EventTarget | null, text: string): boolean {
  if (!(target instanceof HTMLTextAreaElement)) return isTextField(target);
  // Rows of digits alone are someone else's maze, and not rows of teleporters.
  const symbols = text.includes(WALL) ? SYMBOLS : BASIC_SYMBOLS;
  const isPartOfOurs = [...text].every((character) => `${symbols}'",[]\r\n\t`.includes(character));
  if (isGameLink(text)) return false;
  if (isPartOfOurs) return true;
  return isOwnText(text) ? 'level' in readOwnText(text) : findMazes(text).mazes.length === 0;
}
