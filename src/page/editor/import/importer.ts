import { decode } from '../../../formats/decode';
import { readGameHash } from '../../../formats/game-link';
import { readOwnGame } from '../../../formats/own-text';
import { firstCharacters } from '../../../formats/characters';
import { MAX_NAME_LENGTH } from '../../../formats/settings';
import type { Runner } from '../../../formats/work';
import { kindOfText, MAX_FILE_BYTES, type TextKind } from '../../../import/kind-of-text';
import { findMazes, readLevel } from '../../../import/read-level';
import { MAX_TEXT_BYTES } from '../../../maze/limits';
import { describeFirstError } from '../../../maze/problem';
import { BASIC_SYMBOLS, SYMBOLS, WALL } from '../../../maze/tiles';
import { isTextField } from '../../../play/dom';
import { Cancelled } from '../../../play/turns';
import { waiting } from '../../ui/waiting/waiting';
import { contentsOf, contentsOfText, tooManyLevels } from '../draft/draft-pack';
import { FIELD_ID } from '../panes/source-pane';
import type { Opener } from '../open/opener';

const OVER_LIMIT = 'is over 1 MB, the limit for a level or a pack.';

/** Takes whatever is pasted, dropped or opened: a level, a pack, a link, a backup or someone else's maze. */
export class Importer {
  constructor(private readonly opener: Opener) {}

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
    const { kind, text } = kindOfText(data?.getData('text/plain') ?? '');
    const isOwnMap = kind !== 'link' && this.opener.isInOwnSymbols(text);
    const staysInField = isOwnMap
      ? isTextField(event.target)
      : isForField(event.target, kind, text);
    if (text.trim() === '' || staysInField) return;
    event.preventDefault();
    // Only this draft's legend explains such a map, so it can't become a draft of its own.
    if (isOwnMap && text.includes(WALL)) this.opener.fillMaze(text);
    else this.takeText(kind, text);
  }

  async takeLink(link: string): Promise<void> {
    // The wait begins only once the link is unpacked, because opening the editor cancels any earlier wait.
    const inTurns: Runner = (work) => waiting.run('Opening the game…', (run) => run(work));
    try {
      const { pack, problems } = await readGameHash(link, inTurns);
      if (pack) this.opener.take(contentsOf(pack), false);
      else this.opener.say(describeFirstError(problems));
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    }
  }

  async takeFile(file: File): Promise<void> {
    const { opener } = this;
    const isLarge = file.size > MAX_FILE_BYTES;
    try {
      // Only a backup may be that large, and its start shows that it is one.
      const bytes = await (isLarge ? file.slice(0, MAX_TEXT_BYTES) : file).arrayBuffer();
      const { kind, text } = kindOfText(decode(new Uint8Array(bytes)));
      if (!isLarge) return this.takeText(kind, text, file.name);
      if (kind !== 'backup') return opener.say(`${file.name} ${OVER_LIMIT}`);
      opener.library.open();
      await opener.savedLevels.restoreFile(file);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      opener.say(`${file.name} can't be read.`);
    }
  }

  /** Text without a file's name was pasted or dragged in. */
  private takeText(kind: TextKind, text: string, fileName?: string): void {
    const { opener } = this;
    const isPasted = fileName === undefined;
    const name = firstCharacters(fileName?.replace(/\.\w+$/, '') ?? 'Pasted maze', MAX_NAME_LENGTH);
    if (kind === 'backup') {
      opener.library.open();
      opener.savedLevels.restore(text);
    } else if (text.length > MAX_TEXT_BYTES) opener.say(`${fileName ?? 'That text'} ${OVER_LIMIT}`);
    else if (kind === 'link') void this.takeLink(text.trim());
    else if (kind === 'ours') this.takeOwn(text, name, isPasted);
    else if (!opener.importDialog.open({ text, name, options: {}, isPasted })) {
      opener.say(describeFirstError(readLevel(text).problems));
    }
  }

  /** A level or a pack becomes a draft even with a mistake in it. */
  private takeOwn(text: string, name: string, isPasted: boolean): void {
    const reading = readOwnGame(text);
    if (isPasted && reading.lone && this.opener.fill(text)) return;
    const entries = reading.written?.levels;
    const excess = Array.isArray(entries) && tooManyLevels(entries.length);
    if (excess) this.opener.say(excess);
    else this.opener.take(contentsOfText(text, name, reading), true);
  }
}

/**
 * Whether text that lands in a field should be left to that field. The map's field is the exception:
 * a link, a pack or someone else's maze that lands there is imported.
 */
function isForField(target: EventTarget | null, kind: TextKind, text: string): boolean {
  if (!isTextField(target) || target.id !== FIELD_ID) return isTextField(target);
  // Rows of digits alone are someone else's maze, and not rows of teleporters.
  const symbols = text.includes(WALL) ? SYMBOLS : BASIC_SYMBOLS;
  const isPartOfOurs = [...text].every((character) => `${symbols}'",[]\r\n\t`.includes(character));
  if (kind === 'link') return false;
  if (isPartOfOurs) return true;
  return kind === 'ours'
    ? readOwnGame(text).lone !== undefined
    : findMazes(text).mazes.length === 0;
}
