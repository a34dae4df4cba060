import { createRef } from 'lit-html/directives/ref.js';
import { pick } from 'lodash-es';
import { isOwnGame } from '../../../engine/setup';
import { challengeHash, MOST_INITIALS } from '../../../formats/replay/challenge-link';
import { makingReplay } from '../../../formats/replay/make-replay';
import type { Replay } from '../../../formats/replay/replay';
import { textOf } from '../../../formats/replay/replay-file';
import { shortHashOf } from '../../../formats/replay/replay-link';
import type { Command } from '../../../play/input/controls';
import { hasModifier } from '../../../play/input/keyboard';
import type { LiveGame } from '../../../play/live-game';
import { site } from '../../../site';
import type { Scenes } from '../../scenes';
import { lastInitials, scores, signScores } from '../../storage/scores';
import type { OnlineRanking } from '../../ui/online-ranking';
import type { Display } from '../../ui/scene';
import { linkTo } from '../../ui/share';
import { ShareNote } from '../../ui/share-note';
import { waiting } from '../../ui/waiting/waiting';
import { dailyShareText } from '../daily/share-text';
import type { PlayMode, Results } from '../play/mode';
import type { WaysToPlayAgain } from '../play/retry';
import type { ScoreKeeper } from '../play/score-keeper';
import type { RunFigures } from '../play/tally';
import { gameAfter, type NextGame } from './next-game';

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
  readonly field = createRef<HTMLInputElement>();
  readonly online?: OnlineRanking;
  /** The game that a win leads to. */
  readonly next?: NextGame;
  isSharing = false;
  typed = lastInitials();
  asksForInitials: boolean;
  tab: Tab = 'online';
  private replay?: Replay;
  /** Copies again what was last copied, if that has the initials in it. */
  private copySigned?: () => void;

  constructor(
    readonly ended: EndedGame,
    readonly display: Display,
    readonly scenes: Pick<Scenes, 'watch' | 'online' | 'selection'>,
  ) {
    const { live, keeper, mode, results } = ended;
    const { recording, game } = live;
    const isDaily = keeper.kept.day !== undefined;
    const isPlainGame = !results && !mode.rival && !mode.isPractice && !mode.keepsNothing;
    if (isPlainGame && game.state.phase === 'won') this.next = gameAfter(game.setup, site.packs);
    this.asksForInitials = Object.values(scores.get())
      .flat()
      .some(({ at }) => at === keeper.at);
    if (keeper.kept.score && (isDaily || isOwnGame(game.setup))) {
      const { score } = game.state;
      this.online = scenes.online?.rank({ recording, score, isDaily });
    }
  }

  /** The initials are always on offer under Share, since they sign what is sent. */
  get showsInitials(): boolean {
    return this.asksForInitials || this.isSharing;
  }

  /** Returns false for a command that is left to the game's scene. */
  takesCommand(command: Command): boolean {
    if (this.isSharing && command === 'back') this.showShare(false);
    else if (this.isSharing && command === 'start') this.display.screens.confirm();
    else if (this.next && command === 'start') this.openNext();
    else return false;
    return true;
  }

  /** While initials are asked for, a letter starts them afresh, wherever the focus is. */
  keyDown(event: KeyboardEvent): void {
    const isLetter = /^[\p{L}\p{N}]$/u.test(event.key) && !hasModifier(event);
    const isSteering = event.repeat || event.defaultPrevented;
    if (!isLetter || isSteering || !this.showsInitials) return;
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
    if (this.copySigned) this.note.say('Copy it again to sign it with these initials.');
  }

  saveInitials(): void {
    this.copySigned?.();
    this.asksForInitials = false;
    this.showTab('online');
    this.display.screens.focusMainButton();
  }

  showShare(isSharing: boolean): void {
    this.isSharing = isSharing;
    this.copySigned = undefined;
    this.note.clear();
    this.display.screens.redraw();
    this.display.screens.focusMainButton();
  }

  /** Goes back to the screen that started the game, which then introduces the next one. */
  openNext(): void {
    if (this.next) this.scenes.selection.pick(this.next.source);
    this.display.back();
  }

  copyResult(day: string): void {
    this.copySigned = () => this.copyResult(day);
    void this.note.copy(dailyShareText(day, this.initials), 'Your result is copied.');
  }

  copyChallenge(): void {
    const { initials } = this;
    const { rival } = this.ended.mode;
    const answers = rival && {
      ...pick(rival, 'initials', 'score'),
      assisted: rival.recording.assisted,
    };
    const link = this.makeReplay().then((replay) =>
      linkTo(challengeHash(shortHashOf(replay), initials, answers)),
    );
    const copied = rival ? 'Your answer is copied.' : 'The challenge link is copied.';
    const hint = initials ? 'Paste it into a message.' : 'Type your initials to sign it.';
    this.copySigned = () => this.copyChallenge();
    void this.note.copy(link, `${copied} ${hint}`);
  }

  saveReplay(): void {
    this.copySigned = undefined;
    const { rules, state } = this.ended.live.game;
    const name = `gridchomp-${rules.id}-${state.score}.json`;
    void this.note.save(name, this.makeReplay().then(textOf));
  }

  copyReplay(): void {
    this.copySigned = undefined;
    void this.note.copy(this.makeReplay().then(shortHashOf).then(linkTo), 'The link is copied.');
  }

  private get initials(): string {
    return [...this.typed.trim().toUpperCase()].slice(0, MOST_INITIALS).join('');
  }

  private async makeReplay(): Promise<Replay> {
    const { recording } = this.ended.live;
    return (this.replay ??= await waiting.run('Making the replay…', (run) =>
      run(makingReplay(recording)),
    ));
  }
}
