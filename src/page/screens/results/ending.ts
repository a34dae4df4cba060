import { createRef } from 'lit-html/directives/ref.js';
import { isOwnGame } from '../../../engine/setup';
import { challengeHash, MOST_INITIALS } from '../../../formats/replay/challenge-link';
import { makingReplay } from '../../../formats/replay/make-replay';
import type { Replay } from '../../../formats/replay/replay';
import { textOf } from '../../../formats/replay/replay-file';
import { hashOf } from '../../../formats/replay/replay-link';
import { hasModifier } from '../../../play/input/keyboard';
import type { LiveGame } from '../../../play/live-game';
import type { Scenes } from '../../scenes';
import { lastInitials, scores, signScores } from '../../storage/scores';
import type { OnlineRanking } from '../../ui/online-ranking';
import type { Display } from '../../ui/scene';
import { linkTo } from '../../ui/share';
import { ShareNote } from '../../ui/share-note';
import { waiting } from '../../ui/waiting/waiting';
import type { PlayMode, Results } from '../play/mode';
import type { WaysToPlayAgain } from '../play/retry';
import type { ScoreKeeper } from '../play/score-keeper';
import type { RunFigures } from '../play/tally';

/** Whose top ten is shown. Without a server, it is always this browser's. */
export type Tab = 'online' | 'local';

export interface EndedGame extends WaysToPlayAgain {
  readonly live: LiveGame;
  readonly keeper: ScoreKeeper;
  readonly mode: PlayMode;
  readonly figures: RunFigures;
  readonly results?: Results;
}

/** What the player does on the end screen: sign the score, compare it, and share the game. */
export class Ending {
  readonly note = new ShareNote('replay-remark');
  readonly dailyNote = new ShareNote();
  readonly field = createRef<HTMLInputElement>();
  readonly online?: OnlineRanking;
  typed = lastInitials();
  asksForInitials: boolean;
  tab: Tab = 'online';
  private replay?: Replay;
  /** A challenge has been copied, so saving the initials copies it again with them in it. */
  private isChallenging = false;

  constructor(
    readonly ended: EndedGame,
    readonly display: Display,
    readonly scenes: Pick<Scenes, 'play' | 'watch' | 'online'>,
  ) {
    const { live, keeper } = ended;
    const { recording, game } = live;
    const isDaily = keeper.kept.day !== undefined;
    this.asksForInitials = Object.values(scores.get())
      .flat()
      .some(({ at }) => at === keeper.at);
    if (keeper.kept.score && (isDaily || isOwnGame(game.setup))) {
      const { score } = game.state;
      this.online = scenes.online?.rank({ recording, score, isDaily });
    }
  }

  /** While initials are asked for, a letter starts them afresh, wherever the focus is. */
  keyDown(event: KeyboardEvent): void {
    const isLetter = /^[\p{L}\p{N}]$/u.test(event.key) && !hasModifier(event);
    const isSteering = event.repeat || event.defaultPrevented;
    if (!isLetter || isSteering || !this.asksForInitials) return;
    // The browser types the letter into whatever has the focus once this has returned.
    this.field.value?.focus();
    event.stopPropagation();
  }

  showTab(tab: Tab): void {
    this.tab = tab;
    this.display.screens.redraw();
  }

  typeInitials(typed: string): void {
    this.typed = typed;
    signScores(this.ended.keeper.at, this.initials);
    this.showTab('local');
    if (this.isChallenging) this.note.say('Save to copy the challenge with these initials.');
  }

  saveInitials(): void {
    if (this.isChallenging) this.copyChallenge();
    this.asksForInitials = false;
    this.showTab('online');
    this.display.screens.focusMainButton();
  }

  challenge(): void {
    this.copyChallenge();
    this.isChallenging = this.asksForInitials = true;
    this.display.screens.redraw();
    if (!this.initials) this.field.value?.focus();
  }

  saveReplay(): void {
    const { rules, state } = this.ended.live.game;
    const name = `gridchomp-${rules.id}-${state.score}.json`;
    void this.note.save(name, this.makeReplay().then(textOf));
  }

  copyReplay(): void {
    void this.note.copy(this.makeReplay().then(hashOf).then(linkTo), 'The link is copied.');
  }

  private get initials(): string {
    return [...this.typed.trim().toUpperCase()].slice(0, MOST_INITIALS).join('');
  }

  private copyChallenge(): void {
    const { initials } = this;
    const link = this.makeReplay().then((replay) =>
      linkTo(challengeHash(hashOf(replay), initials)),
    );
    const done = initials
      ? 'The challenge link is copied. Send it to a friend.'
      : 'The challenge link is copied. Save your initials to sign it.';
    void this.note.copy(link, done);
  }

  private async makeReplay(): Promise<Replay> {
    const { recording } = this.ended.live;
    return (this.replay ??= await waiting.run('Making the replay…', (run) =>
      run(makingReplay(recording)),
    ));
  }
}
