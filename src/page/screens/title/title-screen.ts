import { html, nothing, type TemplateResult } from 'lit-html';
import { levelOf } from '../../../engine/setup';
import { gameKey } from '../../../formats/content-key';
import type { Choice } from '../../picking/choice';
import { isRemixed } from '../../picking/source';
import { streakOn, wasPlayed } from '../../storage/daily';
import { bestScore } from '../../storage/scores';
import { hint, notice } from '../../ui/notes';
import { dailyPanel } from '../daily/daily-panel';
import { remarkOnSpeed } from '../play/kept';
import { ghostList } from './ghost-list';
import { introduce } from './introduction';
import type { TitleScene } from './title-scene';

export function titleScreen(scene: TitleScene): TemplateResult {
  const { selection } = scene;
  const { choice } = selection;
  const { keys } = scene.display.mounted;
  const { title, author, ghosts, summary } = introduce(choice);
  const record = choice.day ? dailyPanel(choice.day, scene.note) : describeRecord(choice);
  const fault = selection.failure || scene.mazeFault;
  return html`
    <section id="title" class="screen" aria-label="Title screen">
      <div id="logo" aria-hidden="true">${scene.logo}</div>
      ${ghostList(ghosts)}
      <div id="pack-heading">
        <h2 id="pack-title" dir="auto" title=${title}>${title}</h2>
        ${hint('pack-author', author ? html`by <bdi>${author}</bdi>` : nothing)}
        ${hint('rules-summary', summary)}
        <div id="pack-record">${record}</div>
        ${hint('speed-remark', remarkOnSpeed(choice))}
      </div>
      ${notice('notice', fault || selection.notice)} ${menu(scene, !fault)}
      <ul id="keys" class="for-keyboard">
        <li>
          <kbd>←</kbd><kbd>↑</kbd><kbd>↓</kbd><kbd>→</kbd> or
          <kbd>${keys.labelOf('steer')}</kbd> steer
        </li>
        <li><kbd>${keys.labelOf('pause')}</kbd> pause</li>
        <li><kbd>${keys.labelOf('mute')}</kbd> mute</li>
      </ul>
      <p class="hint for-touch">Swipe anywhere, or use the pad, to steer.</p>
      ${hint('offline-ready', scene.isReadyOffline ? 'Ready to play offline' : '', 'status')}
    </section>
  `;
}

function menu(scene: TitleScene, canPlay: boolean): TemplateResult {
  const { scenes, selection } = scene;
  const openScores = (): void => scene.openMenu(() => scenes.openScores());
  const openSettings = (): void => scene.openMenu(() => scenes.openSettings());
  const openMore = (): void => scene.openMenu(() => scenes.openMore());
  // The editor opens a copy of a game that is someone else's.
  const canRemix = isRemixed(selection.source);
  const edit = canRemix
    ? html`Remix <small>this game</small>`
    : html`Create <small>your own</small>`;
  return html`
    <div class="menu">
      <button id="play" class="primary" ?disabled=${!canPlay} @click=${() => scene.play(false)}>
        Play <kbd>Enter</kbd>
      </button>
      <div id="title-ways">
        <button id="open-daily" @click=${() => scene.pickDaily()}>
          Daily <small id="daily-news">${dailyNews(scene.today)}</small>
        </button>
        <button id="open-mazes" @click=${() => scenes.openGallery()}>
          Mazes <small>and modes</small>
        </button>
        <button id="edit" @click=${() => scene.edit()}>${edit}</button>
      </div>
      <div class="links">
        <button id="open-scores" class="link" @click=${openScores}>Scores</button>
        <button id="title-settings" class="link" @click=${openSettings}>Settings</button>
        <button id="open-more" class="link" @click=${openMore}>More</button>
      </div>
    </div>
  `;
}

function describeRecord(choice: Choice): string {
  const { startLevel } = choice;
  if (startLevel > 1) {
    return `From level ${startLevel}: ${levelOf(choice, startLevel).name || 'Maze'}`;
  }
  const best = bestScore(gameKey(choice));
  return best ? `Best ${best}` : '';
}

function dailyNews(today: string): string {
  const streak = streakOn(today);
  if (streak > 0) return `${streak}-day streak`;
  return wasPlayed(today) ? 'try again' : 'new today';
}
