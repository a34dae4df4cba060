// Ends the title's list of ghosts and tiles on a whole row, and counts the rest. See styles/page/title-cast.css.
import { max, partition } from 'lodash-es';
import { build } from '../../../play/dom';

/** Follows the list as it is scrolled or resized, and returns it. */
export function inWholeRows(cast: HTMLElement): HTMLElement {
  // A list that takes no focus never scrolls.
  if (!cast.hasAttribute('tabindex')) return cast;
  const cards = [...cast.querySelectorAll('li')];
  // A screen reader reads every card and the keyboard scrolls the list, so the count is only for the eye.
  const more = build('p', { id: 'cast-more', 'aria-hidden': 'true' });
  const bottomOf = (card: HTMLElement): number => card.offsetTop + card.offsetHeight;

  const update = (): void => {
    const { scrollTop, clientHeight } = cast;
    const edge = scrollTop + clientHeight;
    const isAllInView = cards.every((card) => bottomOf(card) <= edge);
    const [above, below] = partition(cards, (card) => bottomOf(card) <= edge - more.offsetHeight);
    const end = max(above.map(bottomOf)) ?? 0;
    // With no room for even one row, part of a row is better than none.
    const hasRow = above.some((card) => card.offsetTop >= scrollTop);
    const waiting = new Set(isAllInView || !hasRow ? [] : below);
    for (const card of cards) card.classList.toggle('below', waiting.has(card));
    cast.classList.toggle('has-more', waiting.size > 0);
    cast.classList.toggle('is-cut', !isAllInView && !hasRow);
    more.textContent = `${waiting.size} more`;
    more.style.top = `${waiting.size > 0 ? end : 0}px`;
  };

  more.addEventListener('click', () => cast.scrollTo({ top: more.offsetTop }));
  cast.addEventListener('scroll', update);
  const observer = new ResizeObserver(update);
  for (const part of [cast, ...cast.children]) observer.observe(part);
  cast.append(more);
  return cast;
}
