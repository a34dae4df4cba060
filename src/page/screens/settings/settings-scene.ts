import type { Command } from '../../../play/input/controls';
import { askForLayout } from '../../../play/input/layout';
import { DEFAULT_SETTINGS, type Settings, settings } from '../../storage/settings';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { applied, applySettings, currentLooks, isMuted } from './apply';
import { KeyList } from './key-list';
import { settingsScreen } from './settings-screen';

const UNSET_LOOKS = {
  smoothMotion: undefined,
  reducedFlashing: undefined,
  highContrast: undefined,
};

/** The settings screen, which lies over whatever maze is showing. Each change applies at once. */
export class SettingsScene implements Scene {
  private readonly keyList: KeyList;

  constructor(
    private readonly display: Display,
    private readonly close: () => void,
  ) {
    this.keyList = new KeyList(display, (keys) => this.change({ keys }));
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    applied.addEventListener('change', screens.redraw, { signal });
    void askForLayout(mounted.keys).then(screens.redraw);
    screens.show(this.view);
    document.body.classList.add('in-settings');
  }

  leave(): void {
    document.body.classList.remove('in-settings');
  }

  command(command: Command): void {
    if (command === 'back' || command === 'start') this.close();
  }

  private readonly change = (change: Partial<Settings>): void =>
    applySettings(this.display.mounted, change);

  private readonly view: View = () => {
    const current = { ...settings.get(), ...currentLooks(), ...(isMuted() && { volume: 0 }) };
    return settingsScreen(current, this.keyList.template(), {
      change: this.change,
      reset: () => this.change({ ...DEFAULT_SETTINGS, ...UNSET_LOOKS }),
      close: this.close,
    });
  };
}
