import { html, type TemplateResult } from 'lit-html';
import { range } from 'lodash-es';
import type { Settings } from '../../storage/settings';
import { picker, type PickerOption } from '../../ui/picker';

export interface SettingsActions {
  change(change: Partial<Settings>): void;
  reset(): void;
  close(): void;
}

/** `current` holds the values that are in force, with a volume of 0 while the game is muted. */
export function settingsScreen(
  current: Settings,
  keyList: TemplateResult,
  { change, reset, close }: SettingsActions,
): TemplateResult {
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
        ${toggle('smoothMotion', 'Smooth motion')} ${toggle('reducedFlashing', 'Reduced flashing')}
        ${toggle('highContrast', 'High contrast, colour-blind safe')}
      </div>
      <div class="menu">${keyList} ${toggle('editorShortcuts', 'Letter keys in the editor')}</div>
      <div class="menu">
        <div class="row">
          <button id="reset-settings" @click=${reset}>Reset all</button>
          <button id="close-settings" class="primary" @click=${close}>Done</button>
        </div>
      </div>
    </section>
  `;
}

function percentagesFrom(least: number): PickerOption<number>[] {
  return range(least, 101, 10).map((value) => ({ value, label: value ? `${value}%` : 'Muted' }));
}
