import { Component } from '../../play/dom';
import type { Command } from '../../play/input/controls';
import { connectedPads } from '../../play/input/gamepads';
import type { OnlineMenu } from '../../ui/online-menu';
import type { Display, Scene } from '../../ui/scene';
import type { Choice } from '../choice';
import { DAILY } from '../sources';
import markup from './more.html';

export interface MoreActions {
  practise(): void;
  openMultiplayer(): void;
  openFile(file: File): void;
  back(): void;
}

/** What the title screen has no room for. It closes as a choice is made, so ways back lead to the title. */
export class MoreScene extends Component implements Scene {
  constructor(
    private readonly display: Display,
    choice: Choice,
    private readonly online: () => OnlineMenu | undefined,
    private readonly actions: MoreActions,
  ) {
    super(markup);
    const { part } = this;
    const closeAnd = (action: () => void) => (): void => {
      actions.back();
      action();
    };
    part('practice').onclick = closeAnd(actions.practise);
    part('multiplayer').onclick = closeAnd(actions.openMultiplayer);
    part('play-online').onclick = closeAnd(() => online()?.playOnline());
    part('open-account').onclick = closeAnd(() => online()?.openAccount());
    part('open-leaderboard').onclick = closeAnd(() =>
      online()?.openLeaderboard(choice.rules.id, choice.source === DAILY),
    );
    part('close-more').onclick = actions.back;

    const field = part<HTMLInputElement>('replay-file');
    part('open-replay').onclick = () => field.click();
    field.onchange = () => {
      const [file] = field.files ?? [];
      // Otherwise picking the same file again would be no change.
      field.value = '';
      if (file) closeAnd(() => actions.openFile(file))();
    };
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    mounted.setPhase('menu');
    this.draw();
    screens.show(this.root, this.part('practice'));
    window.addEventListener('gamepadconnected', () => this.draw(), { signal });
  }

  command(command: Command): void {
    if (command === 'back') this.actions.back();
  }

  /** Call it again when the online part arrives, or the player signs in or out. */
  draw(): void {
    const { part } = this;
    const online = this.online();
    part('multiplayer').hidden = this.display.mounted.hasTouch && connectedPads().length === 0;
    part('play-online').hidden = part('more-online').hidden = !online;
    part('open-account').textContent = online?.isSignedIn ? 'Account' : 'Sign in';
  }
}
