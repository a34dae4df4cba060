import { completeGhost } from '../engine/ghost-roles';
import type { LevelGhost } from '../engine/level';
import { PERSONALITIES, type PersonalityName } from '../engine/personalities';
import type { RuleSet } from '../engine/rule-set';
import { element } from '../play/dom';
import { numberIn } from './number-field';

/** The ids that have art of their own in styles/ghosts.css. */
export const GHOST_LOOKS = ['red', 'pink', 'cyan', 'orange', 'yellow', 'blue', 'green', 'purple'];

/** The controls for one of a level's ghosts: its colour, personality and speed. */
export function ghostRow(
  ghosts: readonly LevelGhost[],
  index: number,
  rules: RuleSet,
  setGhosts: (ghosts: readonly LevelGhost[]) => void,
): HTMLElement {
  const ghost = ghosts[index];
  const personality = ghost.personality ?? completeGhost(ghost, index, rules).personality;
  const change = (to: Partial<LevelGhost>): void =>
    setGhosts(ghosts.with(index, { ...ghost, personality, ...to }));

  const look = picker([...new Set([...GHOST_LOOKS, ghost.id])], ghost.id, (id) => change({ id }));
  const personalities = picker(Object.keys(PERSONALITIES), personality, (name) =>
    change({ personality: name as PersonalityName }),
  );
  const speed = element('input');
  Object.assign(speed, { type: 'number', min: 0.1, max: 3, step: 0.05, value: ghost.speed ?? 1 });
  speed.onchange = () => change({ speed: numberIn(speed) });
  const remove = element('button', '', '✕');
  remove.onclick = () => setGhosts(ghosts.toSpliced(index, 1));

  const labelled = {
    'Colour of': look,
    'Personality of': personalities,
    'Speed of': speed,
    Remove: remove,
  };
  for (const [label, control] of Object.entries(labelled)) {
    control.setAttribute('aria-label', `${label} ghost ${index + 1}`);
  }
  const portrait = element('span', 'swatch', element('span', `ghost ghost-${ghost.id}`));
  return element(
    'li',
    'line',
    portrait,
    look,
    personalities,
    element('span', 'size', element('span', 'name', 'speed'), '×', speed),
    remove,
  );
}

function picker(
  options: string[],
  value: string,
  pick: (value: string) => void,
): HTMLSelectElement {
  const select = element('select', '', ...options.map((option) => new Option(option)));
  select.value = value;
  select.onchange = () => pick(select.value);
  return select;
}
