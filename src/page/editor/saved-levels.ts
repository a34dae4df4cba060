import { omit, sortBy } from 'lodash-es';
import { decode } from '../../formats/decode';
import { counted } from '../../formats/plural';
import { Component, element } from '../../play/dom';
import { myLevels, nameOf, type SavedDraft } from '../storage/my-levels';
import { download } from '../ui/share';
import { backupText, MAX_BACKUP_BYTES, restoreBackup } from './draft/backup';
import { onFilePicked } from './panes/fields';
import markup from './saved-levels.html';

export interface SavedLevelActions {
  currentId(): string;
  open(id: string): void;
  onDelete(): void;
}

/** The list of My levels, with deleting and backups. A deleted level can be brought back until the page closes. */
export class SavedLevels extends Component {
  private readonly deleted = new Map<string, SavedDraft>();

  constructor(private readonly actions: SavedLevelActions) {
    super(markup);
    this.part('back-up').onclick = () => {
      download('gridchomp-my-levels.json', backupText());
      this.remark({ ok: true, message: 'Saving gridchomp-my-levels.json.' });
    };
    onFilePicked(this.part('restore'), this.part('backup-file'), async (file) => {
      if (file.size <= MAX_BACKUP_BYTES) {
        this.restore(decode(new Uint8Array(await file.arrayBuffer())));
      } else {
        this.remark({
          ok: false,
          message: `${file.name} is over ${MAX_BACKUP_BYTES / 1e6} MB, the limit for a backup.`,
        });
      }
    });
  }

  /** Hides deleting and backups, while the list is only there to pick from. */
  offerOnly(isPicking: boolean): void {
    this.root.classList.toggle('picking', isPicking);
  }

  /** Keeps a level that is gone from storage, so that its deletion can be undone. */
  noteDeleted(id: string, draft: SavedDraft): void {
    this.deleted.set(id, draft);
  }

  restore(text: string): void {
    const outcome = restoreBackup(text);
    const isLost = outcome.ok && !myLevels.isSaved;
    this.remark(
      isLost
        ? {
            ok: false,
            message: `${outcome.message} Storage is blocked or full, so they last only until the page closes.`,
          }
        : outcome,
    );
    this.show();
  }

  show(): void {
    const list = this.part('my-levels');
    const stored = myLevels.get();
    const all = sortBy(
      Object.entries({ ...Object.fromEntries(this.deleted), ...stored }),
      ([, { savedAt }]) => -savedAt,
    );
    const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
    list.replaceChildren(
      ...all.map(([id, draft]) =>
        id in stored ? this.row(id, draft) : this.deletedRow(id, draft),
      ),
    );
    list.children[focused]?.querySelector('button')?.focus();
  }

  private row(id: string, draft: SavedDraft): HTMLElement {
    const open = Object.assign(element('button', '', nameOf(draft)), {
      onclick: () => this.actions.open(id),
    });
    const { length } = draft.levels;
    if (draft.pack) {
      open.prepend(element('span', 'count', `${counted(length, 'maze')} `));
    }
    open.setAttribute('aria-current', String(id === this.actions.currentId()));
    const remove = element('button', '', 'Delete');
    remove.setAttribute('aria-label', `Delete ${nameOf(draft)}`);
    remove.onclick = () => {
      this.noteDeleted(id, draft);
      myLevels.update((all) => omit(all, [id]));
      this.actions.onDelete();
      this.show();
    };
    return element('li', '', open, remove);
  }

  /** It keeps its place, with no button where Delete was, so that a double click does no more harm. */
  private deletedRow(id: string, draft: SavedDraft): HTMLElement {
    const undo = element('button', '', `Bring back ${nameOf(draft)}`);
    undo.onclick = () => {
      myLevels.update((all) => ({ ...all, [id]: draft }));
      this.deleted.delete(id);
      this.show();
    };
    return element('li', 'deleted', undo, element('span', '', 'Deleted'));
  }

  private remark({ ok, message }: { ok: boolean; message: string }): void {
    Object.assign(this.part('backup-remark'), {
      textContent: message,
      className: ok ? 'fine' : 'error',
    });
  }
}
