import { counted } from '../../../formats/plural';
import type { DraftPack } from '../draft/draft-pack';
import { Dialog } from '../dialog';
import type { Draft } from '../draft/draft';
import markup from './typed-pack-dialog.html';

/** Asks what to do with a pack whose text is put in the pane of another pack's maze. */
export class TypedPackDialog extends Dialog {
  constructor() {
    super(markup);
    this.part('cancel-pack').onclick = () => this.close();
  }

  open(draft: Draft, typed: DraftPack): void {
    const [theirs, ours] = [typed, draft.contents].map(({ levels }) =>
      counted(levels.length, 'maze'),
    );
    this.part('typed-pack-why').textContent =
      `It has ${theirs}, and the pack that you are editing has ${ours}. Either choice can be undone.`;
    this.part('replace-pack').onclick = () => {
      this.close();
      draft.replacePack(typed);
    };
    this.part('add-to-pack').onclick = () => {
      this.close();
      draft.addPack(typed);
    };
    this.showModal('replace-pack');
  }
}
