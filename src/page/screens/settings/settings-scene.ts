import { Component } from '../../../play/dom';
import { askForLayout } from '../../../play/input/layout';
import { DEFAULT_SETTINGS, type Settings, settings } from '../../storage/settings';
import { labelKeyCaps } from '../../ui/key-caps';
import type { Display, Scene } from '../../ui/scene';
import { applied, applySettings, currentLooks, isMuted } from './apply';
import { keyButtons } from './key-list';
import markup from './settings.html';

const PERCENTAGES = {
  volume: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100],
  speed: [40, 50, 60, 70, 80, 90, 100],
};
const SCALES = ['volume', 'speed'] as const;
const SWITCHES = ['smoothMotion', 'reducedFlashing', 'highContrast', 'editorShortcuts'] as const;
const UNSET_LOOKS = {
  smoothMotion: undefined,
  reducedFlashing: undefined,
  highContrast: undefined,
};

/** The settings screen, over whatever maze is showing. Each change applies at once. */
export class SettingsScene extends Component implements Scene {
  constructor(
    private readonly display: Display,
    private readonly close: () => void,
  ) {
    super(markup);
    const { part } = this;
    for (const name of SCALES) {
      const picker = part<HTMLSelectElement>(name);
      picker.append(...PERCENTAGES[name].map(optionFor));
      picker.onchange = () => this.change(settingsFor(name, Number(picker.value) / 100));
    }
    for (const name of SWITCHES) {
      part(name).onclick = () => this.change({ [name]: !current()[name] });
    }
    const buttons = keyButtons(display.mounted.keys, {
      change: (keys) => this.change({ keys }),
      say: (hint) => (part('key-hint').textContent = hint),
    });
    part('key-list').append(...buttons);
    part('reset-settings').onclick = () => this.change({ ...DEFAULT_SETTINGS, ...UNSET_LOOKS });
    part('close-settings').onclick = close;
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    this.draw();
    applied.addEventListener('change', () => this.draw(), { signal });
    void askForLayout(mounted.keys).then(() => this.draw());
    screens.show(this.root, this.part('volume'));
    document.body.classList.add('in-settings');
    signal.addEventListener('abort', () => document.body.classList.remove('in-settings'));
  }

  command(): void {
    this.close();
  }

  private change(change: Partial<Settings>): void {
    applySettings(this.display.mounted, change);
  }

  private draw(): void {
    const now = current();
    for (const name of SCALES) {
      this.part<HTMLSelectElement>(name).value = String(Math.round(now[name] * 10) * 10);
    }
    for (const name of SWITCHES) this.part(name).setAttribute('aria-checked', String(now[name]));
    labelKeyCaps(this.root, this.display.mounted.keys);
  }
}

function current(): Settings {
  return { ...settings.get(), ...currentLooks(), ...(isMuted() && { volume: 0 }) };
}

function optionFor(percentage: number): HTMLOptionElement {
  return new Option(percentage ? `${percentage}%` : 'Muted', String(percentage));
}

/** Muting keeps the volume, for the mute key to go back to. */
function settingsFor(scale: (typeof SCALES)[number], share: number): Partial<Settings> {
  if (scale === 'speed') return { speed: share };
  return share === 0 ? { muted: true } : { muted: false, volume: share };
}
