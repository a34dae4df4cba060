import { uniq } from 'lodash-es';
import { Component, keepFocusOff } from '../play/dom';
import { failedSaves } from './storage/failed-saves';
import type { StoredName } from './storage/storage-key';
import markup from './unsaved-notice.html';

/** What the player calls each stored value, by its name. */
const LABELS: Readonly<Record<StoredName, string>> = {
  scores: 'scores',
  medals: 'medals',
  progress: 'unlocked mazes',
  replays: 'best replays',
  daily: 'daily results',
  settings: 'settings',
  choice: 'choice of game',
  collection: 'collection',
  levels: 'levels',
  sessions: 'sign-in',
  outbox: 'unsent games',
  outcomes: 'sent games',
  rooms: 'place in a room',
};

/** Says what couldn't be saved, in a row below whatever the page is showing. */
export class UnsavedNotice extends Component {
  /** The names of the values that the player has put the notice away for. */
  private dismissed: StoredName[] = [];

  constructor(private readonly parent: HTMLElement) {
    super(markup);
    keepFocusOff(this.root);
    this.part('save-again').onclick = () => failedSaves.retry();
    this.part('dismiss-unsaved').onclick = () => {
      this.dismissed = failedSaves.names;
      this.draw();
    };
    failedSaves.onChange = () => this.draw();
    window.addEventListener('pagehide', () => failedSaves.retry());
  }

  private draw(): void {
    const { names } = failedSaves;
    this.dismissed = this.dismissed.filter((name) => names.includes(name));
    if (this.dismissed.length === names.length) return this.root.remove();
    const labels = uniq(names.map((name) => LABELS[name]));
    const lost = new Intl.ListFormat('en-GB').format(labels);
    this.part('unsaved-text').textContent =
      `Not saved: your ${lost}. This browser's storage is blocked or full.`;
    if (!this.root.isConnected) this.parent.append(this.root);
  }
}
