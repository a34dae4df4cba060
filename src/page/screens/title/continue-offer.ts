import { difference, isMatch } from 'lodash-es';
import { gameKey } from '../../../formats/content-key';
import type { Choice } from '../../picking/choice';
import {
  dropSavedGame,
  latestSavedFirst,
  type SavedGame,
  savedGames,
} from '../../storage/saved-games';
import type { Challenge } from '../challenge/challenge';
import { rivalMode } from '../challenge/rival';
import {
  gamesAliveElsewhere,
  lastGameOfTab,
  releaseGame,
  unlessAliveElsewhere,
  whenReleased,
} from '../play/game-locks';

/** The one saved game that the title screen offers. */
export interface Offer {
  readonly saved: SavedGame;
  /** It is the game on show, so Play would start that game afresh. */
  readonly isOnShow: boolean;
  readonly isAskedFor?: boolean;
}

/** Chooses among the saved games that no other tab is playing. */
export class ContinueOffer {
  /** The id of a challenge whose link has been opened again. It is offered whatever game is on show. */
  askedFor?: string;
  private aliveElsewhere: string[] = [];

  /** Follows the other tabs until the signal aborts. This tab's own game is no longer alive. */
  follow(redraw: () => void, signal: AbortSignal): void {
    const check = async (): Promise<void> => {
      const alive = await gamesAliveElsewhere();
      if (signal.aborted) return;
      for (const id of difference(alive, this.aliveElsewhere)) whenReleased(id, check, signal);
      this.aliveElsewhere = alive;
      redraw();
    };
    releaseGame();
    this.aliveElsewhere = [];
    savedGames.watch(check, signal);
    if (latestSavedFirst().length > 0) void check();
  }

  /** The game on show comes first, then this tab's own, and then the latest. */
  beside(choice: Choice): Offer | undefined {
    const free = latestSavedFirst().filter(({ id }) => !this.aliveElsewhere.includes(id));
    if (free.length === 0) return undefined;
    const asked = free.find(({ id }) => id === this.askedFor);
    if (asked) return { saved: asked, isOnShow: false, isAskedFor: true };
    const [key, ownId] = [gameKey(choice), lastGameOfTab()];
    const onShow = free.filter(
      ({ opening }) =>
        opening.key === key &&
        [1, opening.firstLevel].includes(choice.startLevel) &&
        [undefined, opening.seed].includes(choice.seed),
    );
    const among = onShow.length > 0 ? onShow : free;
    return { saved: among.find(({ id }) => id === ownId) ?? among[0], isOnShow: among === onShow };
  }

  /** Call it as the player starts a new game, in place of the one that was offered beside it. */
  turnDown(choice: Choice): void {
    const offer = this.beside(choice);
    if (offer?.isOnShow) giveUp(offer.saved);
  }
}

/** Drops a saved game that a new one replaces, unless another tab may be playing it. */
export function giveUp({ id }: SavedGame): void {
  unlessAliveElsewhere(id, () => dropSavedGame(id));
}

/** The unfinished game against this rival that this tab was last playing, if there is one. */
export function unfinishedAgainst(challenge: Challenge): SavedGame | undefined {
  const { initials, score } = challenge;
  const { choice } = rivalMode(challenge);
  const last = latestSavedFirst().find(({ id }) => id === lastGameOfTab());
  const same = { key: gameKey(choice), seed: choice.seed, rival: { initials, score } };
  return last && isMatch(last.opening, same) ? last : undefined;
}
