import type { App } from '../app';
import { byId } from '../dom';
import { bindKeys } from '../input/bindings';
import { type Settings, settings } from '../storage/settings';

export const SYSTEM_PREFERENCES = {
  lessMotion: matchMedia('(prefers-reduced-motion: reduce)'),
  moreContrast: matchMedia('(prefers-contrast: more)'),
};

export type Looks = Required<Pick<Settings, 'smoothMotion' | 'reducedFlashing' | 'highContrast'>>;

/** What the player has chosen, or else what their system asks for. */
export function currentLooks(): Looks {
  const { lessMotion, moreContrast } = SYSTEM_PREFERENCES;
  const {
    smoothMotion = !lessMotion.matches,
    reducedFlashing = lessMotion.matches,
    highContrast = moreContrast.matches,
  } = settings.get();
  return { smoothMotion, reducedFlashing, highContrast };
}

export function applySettings({ sound, view }: App): void {
  const { muted, volume, keys } = settings.get();
  const { smoothMotion, reducedFlashing, highContrast } = currentLooks();
  // Loudness is heard on a curve, so half-way is a quarter of the amplitude.
  sound.setVolume(muted ? 0 : volume ** 2);
  byId('mute-button').setAttribute('aria-pressed', String(muted));
  view.setSmooth(smoothMotion);
  document.body.classList.toggle('calm', reducedFlashing);
  document.documentElement.classList.toggle('high-contrast', highContrast);
  bindKeys(keys);
}
