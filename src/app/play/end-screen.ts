import { Component, element } from '../../play/dom';
import type { ScoreEntry } from '../../storage/scores';
import { type OnlineRanking, rankingRows } from '../../ui/ranking-list';
import markup from './end.html';

export interface EndModel {
  readonly heading: string;
  readonly score: number;
  readonly exitLabel: string;
  readonly remark?: string;
  /** Shown in place of the rankings. */
  readonly details?: HTMLElement;
  readonly topTen?: LocalRanking;
  readonly online?: OnlineRanking;
}

/** This browser's top ten. */
export interface LocalRanking {
  entries(): readonly ScoreEntry[];
  /** This game's entry, if it got in. */
  readonly own: ScoreEntry | null;
  rename(initials: string): void;
}

export interface EndActions {
  restart(): void;
  exit(): void;
  watchReplay(): void;
  shareReplay(way: 'file' | 'link'): void;
}

/** What came of saving or copying a replay. `link` is there for the player to copy by hand. */
export interface ShareOutcome {
  readonly message: string;
  readonly link?: string;
}

export class EndScreen extends Component {
  /** The control that has the focus when the screen opens. */
  readonly firstControl: HTMLElement;

  constructor(
    private readonly model: EndModel,
    actions: EndActions,
  ) {
    super(markup);
    const { part } = this;
    const { heading, score, exitLabel, remark = '', details, topTen, online } = model;
    this.firstControl = part(topTen?.own ? 'initials' : 'again');
    part('end-heading').textContent = heading;
    part('final-score').textContent = String(score);
    part('to-title').textContent = exitLabel;
    this.say(remark);
    part('again').onclick = actions.restart;
    part('to-title').onclick = actions.exit;
    part('watch-replay').onclick = actions.watchReplay;
    part('save-replay').onclick = () => actions.shareReplay('file');
    part('copy-replay').onclick = () => actions.shareReplay('link');
    if (details) part('end-remark').after(details);
    if (topTen) this.listTopTen(topTen);
    if (topTen?.own) this.askForInitials(topTen, topTen.own);
    if (online) this.addOnlineTab(online);
    this.showTab('online');
  }

  say(text: string): void {
    this.part('end-remark').textContent = text;
  }

  focusMainButton(): void {
    this.part('again').focus();
  }

  showOutcome({ message, link }: ShareOutcome): void {
    const remark = this.part('replay-remark');
    remark.replaceChildren(message);
    if (link) {
      getSelection()?.selectAllChildren(remark.appendChild(element('span', 'replay-link', link)));
    }
    remark.scrollIntoView({ block: 'nearest' });
  }

  private listTopTen(topTen: LocalRanking): void {
    const rows = rankingRows(
      topTen.entries(),
      ({ initials, score }) => [initials || '???', ' ', element('b', '', String(score))],
      ({ at }) => at === topTen.own?.at,
    );
    this.part('top-ten').replaceChildren(...rows);
  }

  private askForInitials(topTen: LocalRanking, own: ScoreEntry): void {
    const form = this.part('initials-form');
    const field = this.part<HTMLInputElement>('initials');
    form.hidden = false;
    field.value = own.initials;
    field.onfocus = () => field.select();
    // A steering key that is still held down must not type.
    field.onkeydown = (event) => {
      if (event.repeat && event.key !== 'Backspace') event.preventDefault();
    };
    field.oninput = () => {
      topTen.rename(field.value.trim().toUpperCase());
      this.listTopTen(topTen);
      this.showTab('local');
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      form.hidden = true;
      this.showTab('online');
      this.focusMainButton();
    };
  }

  private addOnlineTab({ status, title, list }: OnlineRanking): void {
    const tabs = this.part('end-tabs');
    tabs.hidden = false;
    tabs.before(status);
    tabs.after(list);
    this.root.classList.add('online');
    this.part('online-tab').textContent = title;
    this.part('online-tab').onclick = () => this.showTab('online');
    this.part('local-tab').onclick = () => this.showTab('local');
  }

  /** Without a server, this browser's list always shows. */
  private showTab(tab: 'online' | 'local'): void {
    const { topTen, online } = this.model;
    const isOnline = tab === 'online' && online !== undefined;
    this.part('online-tab').setAttribute('aria-pressed', String(isOnline));
    this.part('local-tab').setAttribute('aria-pressed', String(!isOnline));
    this.part('top-ten').hidden = isOnline || !topTen;
    if (online) online.list.hidden = !isOnline;
  }
}
