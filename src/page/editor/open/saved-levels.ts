import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { omit, sortBy } from 'lodash-es';
import { counted } from '../../../formats/plural';
import { restoreBackupFile, restoreBackupText, saveBackupFile } from '../../backup/file';
import { describeReport, type Report } from '../../backup/restore';
import { myLevels, nameOf, type SavedDraft } from '../../storage/my-levels';
import { chooseFile, takeFiles } from '../../ui/file-field';
import { whenChanged } from '../fields';
import type { Workspace } from '../workspace';

export const NO_REMARK = { ok: true, message: '' };

/** The list of My levels, with deleting and backups. */
export class SavedLevels {
  /** The levels that are gone from storage. They can be brought back until the page closes. */
  readonly deleted = new Map<string, SavedDraft>();
  /** How the last backup or restoring went. */
  remark = NO_REMARK;

  constructor(
    private readonly workspace: Workspace,
    private readonly open: (id: string) => void,
  ) {}

  restore(text: string): void {
    this.report(restoreBackupText(text));
  }

  async restoreFile(file: File): Promise<void> {
    this.report(await restoreBackupFile(file));
  }

  /** While the list is only there to pick from, it has no deleting and no backups. */
  view(isPicking: boolean): TemplateResult {
    const stored = myLevels.get();
    const all = Object.entries({ ...Object.fromEntries(isPicking ? [] : this.deleted), ...stored });
    const rows = repeat(
      sortBy(all, ([, { savedAt }]) => -savedAt),
      ([id]) => id,
      ([id, draft]) => this.row(id, draft, !(id in stored), isPicking),
    );
    return html`<section id="saved-levels">
      <h2>My levels</h2>
      <p class="hint" ?hidden=${all.length > 0}>A level is saved here once you change it.</p>
      <ul id="my-levels">
        ${rows}
      </ul>
      ${isPicking ? nothing : this.backups()}
    </section>`;
  }

  /** A deleted level keeps its place, with no button where Delete was, so that a double click does no more harm. */
  private row(
    id: string,
    draft: SavedDraft,
    isDeleted: boolean,
    isPicking: boolean,
  ): TemplateResult {
    const { workspace } = this;
    const name = nameOf(draft);
    const remove = ({ target }: Event): void => {
      ((target as Element).previousElementSibling as HTMLElement).focus();
      this.deleted.set(id, draft);
      myLevels.update((all) => omit(all, [id]));
      if (workspace.draft.catchUp()) workspace.redraw();
      else workspace.switchTo(workspace.drafts.latest());
    };
    const bringBack = (): void => {
      myLevels.update((all) => ({ ...all, [id]: draft }));
      this.deleted.delete(id);
      workspace.redraw();
    };
    const count = html`<span class="count">${counted(draft.levels.length, 'maze')} </span>`;
    return html`<li class=${isDeleted ? 'deleted' : ''}>
      <button
        aria-current=${id === workspace.draft.id}
        @click=${isDeleted ? bringBack : () => this.open(id)}
      >
        ${draft.pack ? count : nothing}${isDeleted ? `Bring back ${name}` : name}
      </button>
      <button aria-label="Delete ${name}" ?hidden=${isDeleted || isPicking} @click=${remove}>
        Delete
      </button>
      ${isDeleted ? html`<span>Deleted</span>` : nothing}
    </li>`;
  }

  private backups(): TemplateResult {
    const { ok, message } = this.remark;
    const backUp = (): void => this.say(true, saveBackupFile());
    const restore = takeFiles(([file]) => void this.restoreFile(file));
    const reveal = whenChanged(
      [this.remark],
      (remark) => message && remark.scrollIntoView({ block: 'nearest' }),
    );
    return html`
      <div class="line">
        <button id="back-up" @click=${backUp}>Back up all</button>
        <button id="restore" @click=${chooseFile}>Restore a backup…</button>
        <input id="backup-file" type="file" hidden @change=${restore} />
      </div>
      <p
        id="backup-remark"
        class="verdict ${ok ? 'fine' : 'error'}"
        role="status"
        .textContent=${message}
        ${reveal}
      ></p>
      <p class="hint">
        Levels live in this browser only. Safari clears a site's storage after a week without a
        visit, so keep a backup. It also holds your records and settings.
      </p>
    `;
  }

  private report(report: Report): void {
    this.say(report.ok, describeReport(report));
  }

  private say(ok: boolean, message: string): void {
    this.remark = { ok, message };
    this.workspace.redraw();
  }
}
