import { html, type TemplateResult } from 'lit-html';
import { range } from 'lodash-es';
import type { Command } from '../../../play/input/controls';
import { askForLayout } from '../../../play/input/layout';
import type { Scenes } from '../../scenes';
import { DEFAULT_SETTINGS, type Settings, settings } from '../../storage/settings';
import { picker, type PickerOption } from '../../ui/picker';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { applySettings, currentLooks, isMuted } from './apply';
import { KeyList } from './key-list';

const UNSET_LOOKS = {
  smoothMotion: undefined,
  reducedFlashing: undefined,
  highContrast: undefined,
};

/** The settings screen, which lies over whatever maze is showing. Each change applies at once. */
export class SettingsScene implements Scene {
  private readonly keyList: KeyList;
  private error = '';
  private wasShown = false;

  constructor(
    private readonly display: Display,
    private readonly scenes: Scenes,
  ) {
    this.keyList = new KeyList(display, (keys) => this.change({ keys }));
  }

  enter(): void {
    const { mounted, screens } = this.display;
    void askForLayout(mounted.keys).then(screens.redraw);
    if (this.wasShown) screens.showAgain(this.view);
    else screens.show(this.view);
    this.wasShown = true;
    document.body.classList.add('in-settings');
  }

  leave(): void {
    this.error = '';
    document.body.classList.remove('in-settings');
  }

  command(command: Command): void {
    if (command === 'back' || command === 'start') this.display.back();
  }

  showError(message: string): void {
    this.error = message;
    this.display.screens.redraw();
  }

  private readonly change = (change: Partial<Settings>): void =>
    applySettings(this.display, change);

  private readonly view: View = () => {
    const { display, keyList, change } = this;
    const current: Settings = {
      ...settings.get(),
      ...currentLooks(),
      ...(isMuted() && { volume: 0 }),
    };
    const reset = (): void => change({ ...DEFAULT_SETTINGS, ...UNSET_LOOKS });
    const toggle = (name: keyof Settings, label: string): TemplateResult =>
      html`<button
        id=${name}
        role="switch"
        aria-checked=${current[name]}
        @click=${() => change({ [name]: !current[name] })}
      >
        ${label}
      </button>`;
    return html`
      <section id="settings" class="screen dialog compact" aria-labelledby="settings-heading">
        <h2 id="settings-heading">Settings</h2>
        <div class="menu">
          ${picker({
            id: 'volume',
            label: 'Volume',
            options: percentagesFrom(0),
            value: Math.round(current.volume * 10) * 10,
            // Muting keeps the volume, so that the mute key can go back to it.
            onPick: (percent) =>
              change(percent === 0 ? { muted: true } : { muted: false, volume: percent / 100 }),
            isScale: true,
            autofocus: true,
          })}
          <div role="group" aria-labelledby="speed-hint">
            ${picker({
              id: 'speed',
              label: 'Speed',
              options: percentagesFrom(40),
              value: Math.round(current.speed * 10) * 10,
              onPick: (percent) => change({ speed: percent / 100 }),
              isScale: true,
            })}
          </div>
          <p id="speed-hint" class="hint">Slowed play isn't ranked, and wins no medals.</p>
          ${toggle('smoothMotion', 'Smooth motion')}
          ${toggle('reducedFlashing', 'Reduced flashing')}
          ${toggle('highContrast', 'High contrast, colour-blind safe')}
        </div>
        <div class="menu">
          ${keyList.template()} ${toggle('editorShortcuts', 'Letter keys in the editor')}
        </div>
        <div class="menu">
          <p class="complaint" role="alert" .textContent=${this.error}></p>
          <p id="storage-hint" class="hint">Safari may clear progress after a week away.</p>
          <div class="row">
            <button
              id="open-backup"
              aria-describedby="storage-hint"
              @click=${() => this.scenes.openBackup()}
            >
              Backup
            </button>
            <button id="reset-settings" @click=${reset}>Reset all</button>
            <button id="close-settings" class="primary" @click=${display.back}>Done</button>
          </div>
        </div>
      </section>
    `;
  };
}

function percentagesFrom(least: number): PickerOption<number>[] {
  return range(least, 101, 10).map((value) => ({ value, label: value ? `${value}%` : 'Muted' }));
}
