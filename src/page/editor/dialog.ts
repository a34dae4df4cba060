import { Component } from '../../play/dom';

/** A component whose markup is a modal `<dialog>`. */
export abstract class Dialog extends Component {
  protected readonly dialog = this.root as HTMLDialogElement;

  get isOpen(): boolean {
    return this.dialog.open;
  }

  close(): void {
    this.dialog.close();
  }

  protected showModal(focus: string): void {
    if (this.isOpen) return;
    this.dialog.showModal();
    this.part(focus).focus();
  }
}
