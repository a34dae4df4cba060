import { mapValues } from 'lodash-es';
import type { Command } from '../../../play/input/controls';
import { connectedPads } from '../../../play/input/gamepads';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { type MoreActions, type MoreModel, moreScreen } from './more-screen';

/** The menu of what the title screen has no room for. */
export class MoreScene implements Scene {
  constructor(
    private readonly display: Display,
    private readonly online: () => MoreModel['online'],
    private readonly actions: MoreActions,
  ) {}

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    mounted.setPhase('menu');
    screens.show(this.view);
    window.addEventListener('gamepadconnected', screens.redraw, { signal });
  }

  command(command: Command): void {
    if (command === 'back') this.actions.back();
  }

  private readonly view: View = () => {
    const canSeatSeveral = !this.display.mounted.hasTouch || connectedPads().length > 0;
    const { back, ...choices } = this.actions;
    // The menu closes as a choice is made, so that the way back from it leads to the title screen.
    const closingFirst = mapValues(choices, (choose) => (file: File) => {
      back();
      choose(file);
    });
    return moreScreen({ canSeatSeveral, online: this.online() }, {
      ...closingFirst,
      back,
    } as MoreActions);
  };
}
