import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { levelOf, rulesOf } from '../../../engine/setup';
import { gameKey } from '../../../formats/content-key';
import { dailyTwist } from '../../../generator/daily';
import { drawCast } from '../../../play/story/cast-list';
import { drawLogo } from '../../../play/story/logo';
import { site } from '../../../site';
import type { Choice } from '../../picking/choice';
import { isRemixed } from '../../picking/source';
import { streakOn, wasPlayed } from '../../storage/daily';
import type { SavedGame } from '../../storage/saved-games';
import { bestScore } from '../../storage/scores';
import { modeRule } from '../../ui/mode-rule';
import { hint, notice } from '../../ui/notes';
import { dailyPanel } from '../daily/daily-panel';
import { remarkOnSpeed } from '../play/kept';
import { introduce } from './introduction';
import { ownTitle } from './site-games';
import type { TitleScene } from './title-scene';
import { inWholeRows } from './whole-rows';

/** A game with a title of its own stands under that. Any other stands under the site's. */
export function titleScreen(scene: TitleScene): TemplateResult {
  const { selection } = scene;
  const { choice } = selection;
  const own = ownTitle(choice);
  const look = own ? levelOf(choice, 1) : undefined;
  const logo = guard([own, look], () =>
    drawLogo(own ?? site.title, look ?? {}, site.colors.background),
  );
  const cast = guard([choice.pack, choice.rules], () => inWholeRows(drawCast(rulesOf(choice))));
  const fault = selection.failure || scene.mazeFault;
  return html`
    <section id="title" class="screen" aria-label="Title screen">
      ${own ? homeButton(scene) : nothing}
      <div id="title-story">
        ${logo} ${heading(scene, own ?? site.title)} ${notice('notice', fault || selection.notice)}
      </div>
      <div id="title-start">${cast} ${menu(scene, !fault)}</div>
      <div id="title-hints">${hints(scene)}</div>
    </section>
  `;
}

function homeButton(scene: TitleScene): TemplateResult {
  return html`
    <button id="home" class="link" @click=${() => scene.pickFirstGame()}>
      <bdi>${site.title}</bdi><span class="unseen">: home</span>
    </button>
  `;
}

/** A title that the logo already shows is there only for a screen reader. */
function heading(scene: TitleScene, inLogo: string): TemplateResult {
  const { choice } = scene.selection;
  const openCalendar = (): void => scene.openMenu(() => scene.scenes.openCalendar());
  const { title, author, summary, rulesRemark } = introduce(choice);
  const blurb = html`<span class="blurb" dir="auto">${summary}</span>`;
  const isInLogo = title.toLowerCase() === inLogo.trim().toLowerCase();
  const record = choice.day
    ? dailyPanel(choice.day, scene.note, openCalendar)
    : describeRecord(choice);
  return html`
    <div id="pack-heading">
      <h2 id="pack-title" class=${isInLogo ? 'unseen' : nothing} dir="auto">${title}</h2>
      ${hint('pack-author', author ? html`by <bdi>${author}</bdi>` : nothing)}
      ${hint('rules-summary', choice.pack.blurb?.trim() ? blurb : summary)}
      ${hint('rules-remark', rulesRemark)} ${modeRule(choice)}
      <div id="pack-record">${record}</div>
      ${hint('speed-remark', remarkOnSpeed(choice))}
    </div>
  `;
}

function hints(scene: TitleScene): TemplateResult {
  const { keys } = scene.display.mounted;
  return html`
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
      ${waysToStart(scene, canPlay)}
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

/** Continue shares Play's row, and the one that Enter presses comes first. */
function waysToStart(scene: TitleScene, canPlay: boolean): TemplateResult {
  const { offer } = scene;
  const enter = html`<kbd>Enter</kbd>`;
  const isMain = !offer?.isMain;
  const play = html`
    <button
      id="play"
      class=${isMain ? 'primary' : nothing}
      ?disabled=${!canPlay}
      @click=${() => scene.startOver()}
    >
      ${offer?.isOnShow ? 'New game' : 'Play'} ${isMain ? enter : nothing}
    </button>
  `;
  if (!offer) return play;
  const resume = html`
    <button
      id="continue"
      class=${isMain ? nothing : 'primary'}
      @click=${() => scene.continueGame()}
    >
      Continue ${isMain ? nothing : enter} ${describeSaved(offer.saved)}
    </button>
  `;
  return isMain
    ? html`<div id="title-go">${play}${resume}</div>`
    : html`<div id="title-go">${resume}${play}</div>`;
}

function describeSaved({ opening, level, score }: SavedGame): TemplateResult {
  const { name, rival, isPractice, hasSeveralMazes } = opening;
  const kind = rival ? ['Challenge'] : isPractice ? ['Practice'] : [];
  const facts = [...(hasSeveralMazes ? [`maze ${level}`] : []), `${score} pts`];
  return html`<small>
    <bdi>${[...kind, name].join(': ')}</bdi> <span>· ${facts.join(' · ')}</span>
  </small>`;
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
  return wasPlayed(today) ? 'try again' : (dailyTwist(today)?.name ?? 'new today');
}
