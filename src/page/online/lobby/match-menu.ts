import { fromMarkup } from '../../../play/dom';
import markup from './match-menu.html';

/** The screen that offers a way out of an online game, which goes on behind it. */
export function matchMenu(notice: string, actions: { resume(): void; leave(): void }): HTMLElement {
  const { root, part } = fromMarkup(markup);
  part('match-notice').textContent = notice;
  part('match-resume').onclick = actions.resume;
  part('match-leave').onclick = actions.leave;
  return root;
}
