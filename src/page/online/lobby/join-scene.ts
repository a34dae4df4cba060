import { safeParse } from 'valibot';
import { Component } from '../../../play/dom';
import type { Command } from '../../../play/input/controls';
import { roomCode } from '../../../server/protocol/rooms';
import type { Display, Scene } from '../../ui/scene';
import markup from './join.html';

export interface JoinActions {
  /** A null code creates a room. */
  enterRoom(code: string | null): void;
  /** Shows this screen again, with a notice. */
  refuse(notice: string): void;
  back(): void;
}

/** The screen on which a player creates a room, or types its code. */
export class JoinScene extends Component implements Scene {
  constructor(
    private readonly display: Display,
    notice: string,
    private readonly actions: JoinActions,
  ) {
    super(markup);
    const { part } = this;
    const field = part<HTMLInputElement>('join-code');
    part('join-notice').textContent = notice;
    part('create-room').onclick = () => actions.enterRoom(null);
    part('join-back').onclick = actions.back;
    // The field's length limit would cut a pasted link, or a code with a space before it.
    field.onpaste = (event) => {
      event.preventDefault();
      field.value = (event.clipboardData?.getData('text') ?? '').replace(/.*room=/, '').trim();
    };
    part('join-form').onsubmit = (event) => {
      event.preventDefault();
      this.join(field.value);
    };
  }

  enter(): void {
    this.display.mounted.setPhase('online');
    this.display.screens.show(this.root);
  }

  command(command: Command): void {
    if (command === 'back') this.actions.back();
  }

  join(typed: string): void {
    const code = safeParse(roomCode, typed);
    if (code.success) this.actions.enterRoom(code.output);
    else this.actions.refuse(code.issues[0].message);
  }
}
