import type { App } from '../app';
import { byId } from '../dom';
import { addScreens } from '../lazy';
import { DEFAULT_SETTINGS, settings } from '../storage/settings';
import { currentLooks } from './apply';
import { listKeys } from './key-list';
import markup from './settings.html';

const PERCENTAGES = {
  volume: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100],
  speed: [40, 50, 60, 70, 80, 90, 100],
};
const SWITCHES = ['smoothMotion', 'reducedFlashing', 'highContrast', 'editorShortcuts'] as const;

/** Opens over whatever screen is showing, and goes back to it. Each change applies at once. */
export function openSettings(app: App): void {
  // While this was loading, the player may have resumed, or pressed the button twice.
  if (!app.screens.current?.matches('#title, #pause')) return;
  addScreens(markup);
  const show = (): void => {
    const current = { ...settings.get(), ...currentLooks() };
    for (const name of ['volume', 'speed'] as const) {
      const picker = byId<HTMLSelectElement>(name);
      picker.replaceChildren(
        ...PERCENTAGES[name].map((share) => new Option(`${share}%`, String(share))),
      );
      picker.value = String(Math.round(current[name] * 10) * 10);
      picker.onchange = () => app.changeSettings({ [name]: Number(picker.value) / 100 });
    }
    for (const name of SWITCHES) {
      byId(name).setAttribute('aria-checked', String(current[name]));
      byId(name).onclick = () => {
        app.changeSettings({ [name]: !current[name] });
        show();
      };
    }
    listKeys(app);
  };

  byId('reset-settings').onclick = () => {
    const looks = { smoothMotion: undefined, reducedFlashing: undefined, highContrast: undefined };
    app.changeSettings({ ...DEFAULT_SETTINGS, ...looks });
    show();
  };
  show();
  byId('close-settings').onclick = app.screens.showOver(byId('settings'), byId('volume'));
}
