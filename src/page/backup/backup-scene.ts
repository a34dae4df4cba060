import { html, nothing, type TemplateResult } from 'lit-html';
import { restoreBackupFile, saveBackupFile } from './file';
import { headlineOf, type Report } from './restore';
import { chooseFile, takeFiles } from '../ui/file-field';
import type { Display, Scene } from '../ui/scene';
import type { View } from '../ui/screens';

/** The screen that saves a backup and restores one. It loads on demand. */
export class BackupScene implements Scene {
  /** What restoring did, or a sentence about saving. */
  private outcome: Report | string = '';

  constructor(private readonly display: Display) {}

  enter(signal: AbortSignal): void {
    const takeDrop = (event: DragEvent): void => {
      event.preventDefault();
      const [file] = event.dataTransfer?.files ?? [];
      if (file) void this.restore(file);
    };
    document.body.classList.add('in-settings');
    this.display.screens.show(this.view);
    window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    window.addEventListener('drop', takeDrop, { signal });
  }

  leave(): void {
    document.body.classList.remove('in-settings');
  }

  async restore(file: File): Promise<void> {
    this.say('Restoring…');
    this.say(await restoreBackupFile(file));
  }

  private say(outcome: Report | string): void {
    this.outcome = outcome;
    this.display.screens.redraw();
  }

  private readonly view: View = () => {
    const { outcome } = this;
    const restore = takeFiles(([file]) => void this.restore(file));
    return html`
      <section id="backup" class="screen dialog compact" aria-labelledby="backup-heading">
        <h2 id="backup-heading">Backup</h2>
        <p class="hint" ?hidden=${typeof outcome !== 'string'}>
          Your progress lives only in this browser, and Safari may clear it after a week without a
          visit. A backup keeps it safe, and moves it to another device.
        </p>
        <div id="backup-outcome" role="status">${outcomeView(outcome)}</div>
        <div class="menu">
          <button id="save-backup" @click=${() => this.say(saveBackupFile())}>
            Save a backup <small>Levels, records and settings. Never a sign-in</small>
          </button>
          <button id="restore-backup" @click=${chooseFile}>
            Restore a backup <small>Adds to what is here. The better record wins</small>
          </button>
          <input id="restore-file" type="file" hidden @change=${restore} />
        </div>
        <button id="close-backup" class="primary" @click=${this.display.back}>Done</button>
      </section>
    `;
  };
}

function outcomeView(outcome: Report | string): TemplateResult | typeof nothing {
  if (typeof outcome === 'string') return outcome ? html`<p>${outcome}</p>` : nothing;
  const { ok, added, notes } = outcome;
  const list = html`<p><b>Added from the backup</b></p>
    <ul>
      ${added.map((what) => html`<li>${what}</li>`)}
    </ul>`;
  return html`<div class="report ${ok ? '' : 'refused'}">
    ${added.length > 0 ? list : html`<p><b>${headlineOf(outcome)}</b></p>`}
    ${notes.map((note) => html`<p>${note}</p>`)}
  </div>`;
}
