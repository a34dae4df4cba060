import { Component, element } from '../../../play/dom';
import { drawGhostList } from './ghost-list';
import type { Introduction } from './introduction';
import { drawLogo } from './logo';
import markup from './title.html';

export interface TitleModel extends Introduction {
  /** The best score and the like. */
  readonly record: HTMLElement | string;
  /** What a lowered Speed means for this game, or ''. */
  readonly speedRemark: string;
  /** What the Daily button says under its name. */
  readonly dailyNews: string;
  /** The game is someone else's, and Create opens a copy of it. */
  readonly canRemix: boolean;
  readonly canPlay: boolean;
  readonly notice: string;
}

export interface TitleScreenActions {
  play(): void;
  pickDaily(): void;
  edit(): void;
  open(menu: Menu): void;
}

/** The screens that are one step from the title. */
export type Menu = 'mazes' | 'scores' | 'more' | 'settings';

export class TitleScreen extends Component {
  constructor(actions: TitleScreenActions) {
    super(markup);
    const { part } = this;
    drawLogo(part('logo-walls'));
    part('play').onclick = actions.play;
    part('open-daily').onclick = actions.pickDaily;
    part('edit').onclick = actions.edit;
    part('open-mazes').onclick = () => actions.open('mazes');
    part('open-scores').onclick = () => actions.open('scores');
    part('title-settings').onclick = () => actions.open('settings');
    part('open-more').onclick = () => actions.open('more');
  }

  draw(model: TitleModel): void {
    const { part } = this;
    const { title, author, canRemix } = model;
    drawGhostList(part('ghost-list'), model.ghosts);
    part('pack-title').textContent = part('pack-title').title = title;
    part('pack-author').replaceChildren(...(author ? ['by ', element('bdi', '', author)] : []));
    part('rules-summary').textContent = model.summary;
    part('pack-record').replaceChildren(model.record);
    part('speed-remark').textContent = model.speedRemark;
    part('daily-news').textContent = model.dailyNews;
    part('edit').replaceChildren(
      canRemix ? 'Remix ' : 'Create ',
      element('small', '', canRemix ? 'this game' : 'your own'),
    );
    part<HTMLButtonElement>('play').disabled = !model.canPlay;
    part('notice').textContent = model.notice;
    part('notice').hidden = model.notice === '';
  }

  showOfflineReady(): void {
    this.part('offline-ready').textContent = 'Ready to play offline';
  }

  focusPlay(): void {
    this.part('play').focus();
  }
}
