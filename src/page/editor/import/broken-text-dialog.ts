import markup from './broken-text-dialog.html';
import { Dialog } from '../dialog';

/** Asks what to do when the picture is drawn on while the text holds work that it doesn't. */
export class BrokenTextDialog extends Dialog {
  constructor(actions: { mend(): void; drop(): void }) {
    super(markup);
    for (const action of ['mend', 'drop'] as const) {
      this.part(`${action}-text`).onclick = () => {
        this.close();
        actions[action]();
      };
    }
  }

  open(problem: string): void {
    this.part('broken-text-problem').textContent = problem;
    this.showModal('mend-text');
  }
}
