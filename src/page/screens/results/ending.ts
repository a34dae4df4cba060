import type { TemplateResult } from 'lit-html';
import { createRef } from 'lit-html/directives/ref.js';
import type { Recording } from '../../../engine/recording';
import { isOwnGame } from '../../../engine/setup';
import { challengeHash, MOST_INITIALS } from '../../../formats/replay/challenge-link';
import { makingReplay } from '../../../formats/replay/make-replay';
import type { Replay } from '../../../formats/replay/replay';
import { textOf } from '../../../formats/replay/replay-file';
import { hashOf } from '../../../formats/replay/replay-link';
import { hasModifier } from '../../../play/input/keyboard';
import type { LiveGame } from '../../../play/live-game';
import { lastInitials, scores, signScores } from '../../storage/scores';
import type { FinishedGame, OnlineRanking } from '../../ui/online-ranking';
import type { Screens } from '../../ui/screens';
import { linkTo } from '../../ui/share';
import { ShareNote } from '../../ui/share-note';
import { waiting } from '../../ui/waiting/waiting';
import type { PlayMode, Results } from '../play/mode';
import type { ScoreKeeper } from '../play/score-keeper';
import type { RunFigures } from '../play/tally';
import { type EndButtons, endScreen, type Tab } from './end-screen';

export interface EndActions {
  restart(): void;
  exit(): void;
  watchReplay(recording: Recording): void;
  /** Gives nothing on a site without a server. */
  rankOnline(finished: FinishedGame): OnlineRanking | undefined;
}

export interface EndedGame {
  readonly live: LiveGame;
  readonly keeper: ScoreKeeper;
  readonly mode: PlayMode;
  readonly figures: RunFigures;
  readonly results?: Results;
}

/** What the player does on the end screen: sign the score, compare it, and share the game. */
export class Ending {
  private readonly note = new ShareNote('replay-remark');
  private readonly dailyNote = new ShareNote();
  private readonly field = createRef<HTMLInputElement>();
  private readonly online?: OnlineRanking;
  private typed = lastInitials();
  private asksForInitials: boolean;
  private tab: Tab = 'online';
  private replay?: Replay;
  /** A challenge has been copied, so saving the initials copies it again with them in it. */
  private isChallenging = false;

  constructor(
    private readonly ended: EndedGame,
    private readonly screens: Screens,
    private readonly actions: EndActions,
  ) {
    const { live, keeper, mode } = ended;
    const { recording, game } = live;
    const isDaily = mode.choice.day !== undefined;
    this.asksForInitials = Object.values(scores.get())
      .flat()
      .some(({ at }) => at === keeper.at);
    if (keeper.kept.score && (isDaily || isOwnGame(game.setup))) {
      const { score } = game.state;
      this.online = actions.rankOnline({ recording, score, isDaily, redraw: screens.redraw });
    }
  }

  draw(): TemplateResult {
    const { ended, online, tab, typed, field, asksForInitials, note, dailyNote } = this;
    const initials = asksForInitials ? { typed, field } : undefined;
    return endScreen({ ended, online, tab, initials, note, dailyNote }, this.buttons);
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

  private readonly buttons: EndButtons = {
    playAgain: () => this.actions.restart(),
    exit: () => this.actions.exit(),
    showTab: (tab) => this.showTab(tab),
    typeInitials: (typed) => {
      this.typed = typed;
      signScores(this.ended.keeper.at, this.initials);
      this.showTab('local');
      if (this.isChallenging) this.note.say('Save to copy the challenge with these initials.');
    },
    saveInitials: () => {
      if (this.isChallenging) this.copyChallenge();
      this.asksForInitials = false;
      this.showTab('online');
      this.screens.focusMainButton();
    },
    challenge: () => {
      this.copyChallenge();
      this.isChallenging = this.asksForInitials = true;
      this.screens.redraw();
      if (!this.initials) this.field.value?.focus();
    },
    watchReplay: () => this.actions.watchReplay(this.ended.live.recording),
    saveReplay: () => {
      const { rules, state } = this.ended.live.game;
      const name = `gridchomp-${rules.id}-${state.score}.json`;
      void this.note.save(name, this.makeReplay().then(textOf));
    },
    copyReplay: () =>
      void this.note.copy(this.makeReplay().then(hashOf).then(linkTo), 'The link is copied.'),
  };

  private get initials(): string {
    return [...this.typed.trim().toUpperCase()].slice(0, MOST_INITIALS).join('');
  }

  private showTab(tab: Tab): void {
    this.tab = tab;
    this.screens.redraw();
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
