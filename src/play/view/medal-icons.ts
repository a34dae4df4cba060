import { type Medal, MEDALS } from '../../engine/medals';
import { element } from '../dom';

/** The medals on offer, with those that aren't won as empty outlines. See styles/game/medals.css. */
export function medalIcons(won: readonly string[], names: readonly Medal[]): HTMLElement {
  const isWon = (name: Medal): boolean => won.includes(name);
  const icons = names.map((name) =>
    Object.assign(element('i', isWon(name) ? `${name} won` : name), { title: MEDALS[name] }),
  );
  const row = element('span', 'medals', ...icons);
  const said = names.filter(isWon).map((name) => MEDALS[name]);
  row.setAttribute('role', 'img');
  row.setAttribute('aria-label', `Medals: ${said.join(', ') || 'none'}`);
  return row;
}
