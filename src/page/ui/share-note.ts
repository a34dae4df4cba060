import { BadReplay } from '../../formats/replay/faults';
import { element } from '../../play/dom';
import { Cancelled } from '../../play/turns';
import { copyText, download } from './share';

/** Copies or saves something, and says how that went. Call its methods within the click. */
export class ShareNote {
  readonly root = element('p', 'hint share-note');

  constructor(id?: string) {
    if (id) this.root.id = id;
    this.root.setAttribute('role', 'status');
  }

  /** If the browser refuses, the text is shown for the player to copy by hand. */
  async copy(making: string | Promise<string>, done: string): Promise<void> {
    try {
      const [text, isCopied] = await Promise.all([making, copyText(making)]);
      if (isCopied) return this.say(done);
      const byHand = element('span', 'replay-link', text);
      this.say('The browser refused to copy. Copy it from here:', byHand);
      getSelection()?.selectAllChildren(byHand);
    } catch (error) {
      this.explain(error);
    }
  }

  async save(name: string, making: Promise<string>): Promise<void> {
    try {
      download(name, await making);
      this.say(`Saving ${name}`);
    } catch (error) {
      this.explain(error);
    }
  }

  clear(): void {
    this.root.replaceChildren();
  }

  say(...message: (Node | string)[]): void {
    this.root.replaceChildren(...message);
    this.root.scrollIntoView({ block: 'nearest' });
  }

  private explain(error: unknown): void {
    if (error instanceof Cancelled) return this.say('Cancelled.');
    if (!(error instanceof BadReplay)) throw error;
    this.say(error.message);
  }
}
