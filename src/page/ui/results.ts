import type { Encounter } from '../../engine/encounters';
import { element } from '../../play/dom';

export function describeWinner(pacmanWon: boolean): string {
  return pacmanWon ? 'The eater wins' : 'The ghosts win';
}

/** Who caught whom, catches first. */
export function listEncounters(encounters: readonly Encounter[]): HTMLElement {
  const items = encounters
    .toSorted((a, b) => b.did.localeCompare(a.did) || b.times - a.times)
    .map(({ by, did, whom, times }) =>
      element(
        'li',
        '',
        element('b', '', by),
        ` ${did} `,
        element('b', '', whom),
        times > 1 ? ` × ${times}` : '',
      ),
    );
  return element(
    'ul',
    'encounters',
    ...(items.length > 0 ? items : [element('li', '', 'Nobody was caught.')]),
  );
}
