import type { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';
import type { App } from '../app';
import { byId, element } from '../dom';
import { offerReplay } from '../replay/entrances';
import {
  bestScore,
  lastInitials,
  saveScore,
  type ScoreEntry,
  scores,
  TOP_TEN,
  topTen,
} from '../storage/scores';

/** Shows the result and the top ten. `unranked` says why this game can't enter it, if it can't. */
export function showEndScreen(
  app: App,
  game: Game,
  recording: Recording,
  unranked: string | null,
): void {
  const { score, level, phase } = game.state;
  const rulesId = recording.setup.rules.id;
  const isRecord = score > bestScore(rulesId);
  // Saved at once, so that leaving before the initials are typed loses nothing.
  let entry: ScoreEntry = { initials: lastInitials(), score, level, at: Date.now() };
  const entered = unranked === null && saveScore(rulesId, entry);

  byId('end-heading').textContent = phase === 'won' ? 'You win!' : 'Game over';
  byId('final-score').textContent = String(score);
  byId('end-remark').textContent = [
    phase === 'won' ? 'Every dot is gone.' : `You reached level ${level}.`,
    entered && isRecord ? 'A new best score!' : unranked,
    entered && !scores.isSaved ? "This browser won't keep scores after you leave." : null,
  ]
    .filter(Boolean)
    .join(' ');
  byId('end-extra').replaceChildren();
  byId('top-ten').hidden = false;
  listTopTen(rulesId, entry);

  const form = byId<HTMLFormElement>('initials-form');
  const field = byId<HTMLInputElement>('initials');
  form.hidden = !entered;
  field.value = entry.initials;
  // A steering key that is still held down must not type.
  field.onkeydown = (event) => {
    if (event.repeat && event.key !== 'Backspace') event.preventDefault();
  };
  field.oninput = () => {
    entry = { ...entry, initials: field.value.trim().toUpperCase() };
    saveScore(rulesId, entry);
    listTopTen(rulesId, entry);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    form.hidden = true;
    byId('again').focus();
  };
  offerReplay(app, game, recording);
  app.screens.show(byId('end'), entered ? field : byId('again'));
  if (entered) field.select();
}

function listTopTen(rulesId: string, own: ScoreEntry): void {
  const entries = topTen(rulesId);
  const rows = Array.from({ length: TOP_TEN }, (_, rank) => {
    const entry = entries.at(rank);
    if (!entry) return element('li', 'vacant', '···');
    const row = element(
      'li',
      '',
      entry.initials || '???',
      ' ',
      element('b', '', String(entry.score)),
    );
    if (entry.at === own.at) row.setAttribute('aria-current', 'true');
    return row;
  });
  byId('top-ten').replaceChildren(...rows);
}
