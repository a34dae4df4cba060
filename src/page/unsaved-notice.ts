import { html, nothing, render, type TemplateResult } from 'lit-html';
import { uniq } from 'lodash-es';
import { element, keepFocusOff } from '../play/dom';
import { failedSaves } from './storage/failed-saves';
import type { StoredName } from './storage/storage-key';

/** What the player calls each stored value, by its name. */
const LABELS: Readonly<Record<StoredName, string>> = {
  scores: 'scores',
  medals: 'medals',
  progress: 'unlocked mazes',
  replays: 'best replays',
  daily: 'daily results',
  settings: 'settings',
  persistence: 'settings',
  choice: 'choice of game',
  collection: 'collection',
  levels: 'levels',
  playtests: 'playtests',
  sessions: 'sign-in',
  outbox: 'unsent games',
  outcomes: 'sent games',
  rooms: 'place in a room',
  unfinished: 'unfinished game',
  continued: 'unfinished game',
};

/** Says what couldn't be saved, in a row below whatever the page is showing. */
export class UnsavedNotice {
  private readonly host = element('div', 'screen-host');
  /** The values that were unsaved when the player last dismissed the notice. */
  private dismissed: StoredName[] = [];

  constructor(parent: HTMLElement) {
    parent.append(this.host);
    keepFocusOff(this.host);
    failedSaves.onChange = () => this.draw();
    window.addEventListener('pagehide', () => failedSaves.retry());
  }

  private readonly dismiss = (): void => {
    this.dismissed = failedSaves.names;
    this.draw();
  };

  private draw(): void {
    const { names } = failedSaves;
    this.dismissed = this.dismissed.filter((name) => names.includes(name));
    const hasNews = names.length > this.dismissed.length;
    render(hasNews ? notice(names, this.dismiss) : nothing, this.host);
  }
}

function notice(names: StoredName[], dismiss: () => void): TemplateResult {
  const lost = new Intl.ListFormat('en-GB').format(uniq(names.map((name) => LABELS[name])));
  return html`
    <div id="unsaved" class="notice">
      <p role="alert">Not saved: your ${lost}. This browser's storage is blocked or full.</p>
      <button id="save-again" class="link" @click=${() => failedSaves.retry()}>Try again</button>
      <button id="dismiss-unsaved" class="link" @click=${dismiss}>Dismiss</button>
    </div>
  `;
}
