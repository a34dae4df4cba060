import { isOwnGame } from '../../../engine/setup';
import { challengeHash, MOST_INITIALS } from '../../../formats/replay/challenge-link';
import { makingReplay } from '../../../formats/replay/make-replay';
import type { Replay } from '../../../formats/replay/replay';
import { textOf } from '../../../formats/replay/replay-file';
import { hashOf } from '../../../formats/replay/replay-link';
import { Component } from '../../../play/dom';
import { hasModifier } from '../../../play/input/keyboard';
import { lastInitials, scores, signScores, topTen } from '../../storage/scores';
import type { OnlineRanking } from '../../ui/ranking-list';
import { linkTo } from '../../ui/share';
import { waiting } from '../../ui/waiting/waiting';
import { dailyPanel } from '../daily/daily-panel';
import { ShareNote } from '../../ui/share-note';
import { scoreRows } from '../scores/score-rows';
import markup from './end.html';
import { describeOutcome, describeRecord, describeVerdict } from './outcome';
import type { EndActions, EndedGame } from './results';
import { figureList, parade } from './victory';

/** How a game went, where it ranks, and the ways to share it. A victory fills the screen. */
export class EndScreen extends Component {
  readonly firstControl: HTMLElement;
  private readonly note = new ShareNote();
  private readonly field = this.part<HTMLInputElement>('initials');
  private online?: OnlineRanking;
  private replay?: Replay;
  /** A challenge has been copied, and saving the initials copies it again with them in it. */
  private isChallenging = false;

  constructor(
    private readonly ended: EndedGame,
    actions: EndActions,
  ) {
    super(markup);
    const { part, field } = this;
    const { keeper } = ended;
    this.summarise();
    this.wireMenu(actions);
    this.wireInitials();
    this.rankOnline(actions);
    this.showTab('online');
    part('initials-form').hidden = !Object.values(scores.get())
      .flat()
      .some(({ at }) => at === keeper.at);
    this.firstControl = part('initials-form').hidden || field.value ? part('again') : field;
  }

  say(text: string): void {
    this.part('end-remark').textContent = text;
  }

  /** While initials are asked for, a letter starts them afresh, wherever the focus is. */
  keyDown(event: KeyboardEvent): void {
    const isLetter = /^[\p{L}\p{N}]$/u.test(event.key) && !hasModifier(event);
    const isSteering = event.repeat || event.defaultPrevented;
    if (!isLetter || isSteering || this.part('initials-form').hidden) return;
    // The browser types the letter into whatever has the focus once this has returned.
    this.field.focus();
    event.stopPropagation();
  }

  private get initials(): string {
    return [...this.field.value.trim().toUpperCase()].slice(0, MOST_INITIALS).join('');
  }

  private summarise(): void {
    const { part, ended } = this;
    const { live, mode, results } = ended;
    const { game } = live;
    const { kept } = ended.keeper;
    const { heading, remark } = describeOutcome(game);
    part('end-heading').textContent = results?.heading ?? heading;
    part('final-score').textContent = String(game.state.score);
    if (results) return part('end-summary').append(results.details);
    this.say(`${remark} ${describeRecord(ended)}`.trim());
    if (mode.rival) {
      part('verdict').hidden = false;
      part('verdict').textContent = describeVerdict(game.state.score, mode.rival, kept);
    }
    if (game.state.phase === 'won') {
      this.root.className = 'screen victory';
      part('end-summary').prepend(parade(game));
      part('end-summary').append(figureList(ended));
    }
    if (kept.day) part('end-summary').append(dailyPanel(kept.day));
  }

  private wireMenu(actions: EndActions): void {
    const { part, note } = this;
    const { live, mode } = this.ended;
    const { recording, game } = live;
    const fileName = `gridchomp-${game.rules.id}-${game.state.score}.json`;
    note.root.id = 'replay-remark';
    part('end-menu').append(note.root);
    part('to-title').textContent = mode.exitLabel;
    if (mode.rival) part('send-challenge').textContent = 'Send your answer';
    part('again').onclick = actions.restart;
    part('to-title').onclick = actions.exit;
    part('send-challenge').onclick = () => this.challenge();
    part('watch-replay').onclick = () => actions.watchReplay(recording);
    part('save-replay').onclick = () => void note.save(fileName, this.makeReplay().then(textOf));
    part('copy-replay').onclick = () =>
      void note.copy(this.makeReplay().then(hashOf).then(linkTo), 'The link is copied.');
  }

  private async makeReplay(): Promise<Replay> {
    const { recording } = this.ended.live;
    return (this.replay ??= await waiting.run('Making the replay…', (run) =>
      run(makingReplay(recording)),
    ));
  }

  private wireInitials(): void {
    const { part, field } = this;
    field.value = lastInitials();
    field.onfocus = () => field.select();
    // A steering key that is still held down must not type.
    field.onkeydown = (event) => {
      if (event.repeat && event.key !== 'Backspace') event.preventDefault();
    };
    field.oninput = () => {
      signScores(this.ended.keeper.at, this.initials);
      this.showTab('local');
      if (this.isChallenging) this.note.say('Save to copy the challenge with these initials.');
    };
    part('initials-form').onsubmit = (event) => {
      event.preventDefault();
      if (this.isChallenging) this.challenge();
      part('initials-form').hidden = true;
      this.showTab('online');
      part('again').focus();
    };
  }

  private challenge(): void {
    const { initials } = this;
    const making = this.makeReplay().then(hashOf);
    const next = initials ? 'Send it to a friend.' : 'Save your initials to sign it.';
    this.isChallenging = true;
    void this.note.copy(
      making.then((hash) => linkTo(challengeHash(hash, initials))),
      `The challenge link is copied. ${next}`,
    );
    this.part('initials-form').hidden = false;
    if (!initials) this.field.focus();
  }

  private rankOnline(actions: EndActions): void {
    const { part } = this;
    const { live, keeper, mode, results } = this.ended;
    const { recording, game } = live;
    const isDaily = mode.choice.day !== undefined;
    if (results || !keeper.kept.score || (!isDaily && !isOwnGame(game.setup))) return;
    const focusMainButton = (): void => part('again').focus();
    const { score } = game.state;
    const online = (this.online = actions.rankOnline({
      recording,
      score,
      isDaily,
      focusMainButton,
    }));
    if (!online) return;
    const tabs = part('end-tabs');
    this.root.classList.add('online');
    tabs.hidden = false;
    tabs.before(online.status);
    tabs.after(online.list);
    part('online-tab').textContent = online.title;
    part('online-tab').onclick = () => this.showTab('online');
    part('local-tab').onclick = () => this.showTab('local');
  }

  /** Without a server, this browser's list always shows. A game with nothing ranked has no list. */
  private showTab(tab: 'online' | 'local'): void {
    const { part, online } = this;
    const { key, at, kept, rankedScore } = this.ended.keeper;
    const isOnline = tab === 'online' && online !== undefined;
    const rows = kept.score || rankedScore > 0 ? scoreRows(topTen(key), at) : [];
    part('online-tab').setAttribute('aria-pressed', String(isOnline));
    part('local-tab').setAttribute('aria-pressed', String(!isOnline));
    part('top-ten').replaceChildren(...rows);
    part('top-ten').hidden = isOnline || rows.length === 0;
    if (online) online.list.hidden = !isOnline;
  }
}
