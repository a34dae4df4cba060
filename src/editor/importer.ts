import { MAX_TEXT_BYTES } from '../maze/limits';
import { describeFirstError } from '../maze/problem';
import { isTextField } from '../play/dom';
import { decode } from '../formats/decode';
import { MAP_MARK, readLevelHash } from '../formats/level-link';
import { Draft } from './draft';

const OVER_LIMIT = 'is over 1 MB, the limit for a level.';
const LINK = new RegExp(`^\\s*(https?://\\S*)?${MAP_MARK}`);

/** Makes a new draft of whatever is pasted, dropped or opened: a maze, a level or a link. */
export class Importer {
  constructor(
    private readonly edit: (draft: Draft) => void,
    private readonly refuse: (message: string) => void,
  ) {}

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

  /** Text that lands in a field is the field's, unless it is a link in the map's. */
  takeTransfer(event: Event, data: DataTransfer | null): void {
    const text = data?.getData('text/plain') ?? '';
    const isLinkForMap = event.target instanceof HTMLTextAreaElement && LINK.test(text);
    if (text.trim() === '' || (isTextField(event.target) && !isLinkForMap)) return;
    event.preventDefault();
    this.takeText(text, 'Pasted maze');
  }

  async takeLink(link: string): Promise<void> {
    const { level, problems } = await readLevelHash(link);
    if (level) this.edit(Draft.from(level));
    else this.refuse(describeFirstError(problems));
  }

  async takeFile(file: File): Promise<void> {
    if (file.size > MAX_TEXT_BYTES) return this.refuse(`${file.name} ${OVER_LIMIT}`);
    try {
      const text = decode(new Uint8Array(await file.arrayBuffer()));
      this.takeText(text, file.name.replace(/\.\w+$/, '').slice(0, 200));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.refuse(`${file.name} can't be read.`);
    }
  }

  private takeText(text: string, name: string): void {
    if (text.length > MAX_TEXT_BYTES) this.refuse(`That text ${OVER_LIMIT}`);
    else if (text.includes('\0')) this.refuse(`${name} is not text. Save it as plain text.`);
    else if (LINK.test(text)) void this.takeLink(text.trim());
    else this.edit(Draft.fromText(text, name));
  }
}
