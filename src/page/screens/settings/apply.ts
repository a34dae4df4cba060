import { changeSettings, type Settings, settings } from '../../storage/settings';
import type { Display } from '../../ui/scene';

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
const moreContrast = matchMedia('(prefers-contrast: more)');

type Looks = Required<Pick<Settings, 'smoothMotion' | 'reducedFlashing' | 'highContrast'>>;

/** Gives the looks that the player has chosen, or else those that their system asks for. */
export function currentLooks(): Looks {
  const {
    smoothMotion = !lessMotion.matches,
    reducedFlashing = lessMotion.matches,
    highContrast = moreContrast.matches,
  } = settings.get();
  return { smoothMotion, reducedFlashing, highContrast };
}

/** Makes the game follow the settings, after storing a change to them if one is given. */
export function applySettings({ mounted, screens }: Display, change?: Partial<Settings>): void {
  if (change) changeSettings(change);
  const { volume, keys } = settings.get();
  const looks = currentLooks();
  mounted.setVolume(volume, isMuted());
  mounted.view.setMotion(looks);
  mounted.keys.changed = keys;
  document.documentElement.classList.toggle('high-contrast', looks.highContrast);
  screens.redraw();
}

/** Applies the settings again whenever the system's preferences or another tab change them. */
export function followOutsideChanges(display: Display): void {
  const apply = (): void => applySettings(display);
  lessMotion.onchange = moreContrast.onchange = apply;
  settings.watch(apply);
  // A page that Back brings out of the browser's cache has missed the other tabs' changes.
  window.addEventListener('pageshow', apply);
}

export function toggleMute(display: Display): void {
  applySettings(display, { muted: !isMuted(), volume: settings.get().volume || 1 });
}

/** A stored volume of 0 counts as muted. */
export function isMuted(): boolean {
  const { muted, volume } = settings.get();
  return muted || volume === 0;
}
