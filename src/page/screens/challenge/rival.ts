import type { Game } from '../../../engine/game';
import type { RuleSet } from '../../../engine/rule-set';
import type { Setup } from '../../../engine/setup';
import { Playback } from '../../../formats/replay/playback';
import { element } from '../../../play/dom';
import { isUnlit } from '../../../play/view/darkness';
import type { DrawOptions, Layer } from '../../../play/view/game-view';
import { Glider, translation } from '../../../play/view/glider';
import { drawnClasses } from '../../../play/view/heading';
import { findRuleSet } from '../../../rules/rule-sets';
import { asDailyGame } from '../../picking/choice';
import type { PlayMode } from '../play/mode';
import type { Challenge } from './challenge';

/** The challenger's mazes and seed, with their run as a second eater that touches nothing. */
export function rivalMode(challenge: Challenge): PlayMode {
  const setup = { ...challenge.recording.setup, rules: latestRevision(challenge.recording.setup) };
  return {
    choice: asDailyGame(setup),
    exitLabel: 'Back',
    rival: challenge,
    addOn: (live, { mounted }) => {
      const rival = new Rival(challenge);
      return {
        attach(signal) {
          mounted.view.addLayer(rival, signal);
          mounted.view.hud.addBesideScore(rival.figure, signal);
          mounted.addControls(rival.goal, 'status', signal);
        },
        afterTick: () => rival.keepUpWith(live.game),
      };
    },
  };
}

/** An old replay is answered under today's rules, on the mazes that it had. */
function latestRevision({ rules }: Setup): RuleSet {
  const latest = findRuleSet(rules.id) ?? rules;
  const { levels, lastLevel } = rules;
  const isSame = levels === latest.levels && lastLevel === latest.lastLevel;
  return isSame ? latest : { ...latest, levels, lastLevel };
}

/** Plays the challenger's game beside the player's. The two start each maze together. */
class Rival implements Layer {
  private readonly art = element('div');
  private readonly glider = new Glider(element('div', '', this.art));
  private readonly score = Object.assign(element('dd'), { id: 'rival-score' });
  readonly element = element('div', 'rival rival-layer', this.glider.element);
  readonly goal = Object.assign(element('p'), { id: 'rival-goal' });
  readonly figure: HTMLElement;
  private readonly playback: Playback;
  /** The level that the player was on at the last tick. */
  private level: number;

  constructor(private readonly challenge: Challenge) {
    this.playback = new Playback(challenge.recording);
    this.level = this.playback.game.state.level;
    const name = element('dt', '', challenge.initials || 'Rival');
    this.figure = element('div', 'rival-figure', name, this.score);
  }

  keepUpWith({ state: { level } }: Game): void {
    const { playback, challenge } = this;
    const theirs = playback.game.state.level;
    if (playback.isDone) return;
    if (theirs < level) playback.game.restore(challenge.levelStarts.get(level) ?? challenge.end);
    else if (theirs === level && level === this.level) playback.step();
    this.level = level;
  }

  draw(own: Game, { rate }: DrawOptions, isSmooth: boolean): void {
    const { game, isDone } = this.playback;
    const { pacman, state } = game;
    const isBeaten = own.state.score > this.challenge.score;
    const isAway = isDone || state.level !== own.state.level || state.phase === 'dying';
    setText(this.score, String(state.score));
    setText(this.goal, `${isBeaten ? 'Past' : 'Beat'} ${this.challenge.score}`);
    this.goal.classList.toggle('beaten', isBeaten);
    this.element.classList.toggle('away', isAway);
    this.element.classList.toggle('in-the-dark', isUnlit(pacman, own));
    const classes = drawnClasses(pacman)
      .filter((name) => !name.startsWith('wants-'))
      .join(' ');
    if (classes !== this.art.className) this.art.className = classes;
    const isMoving = game.isMoving && !isAway && !own.isOver;
    if (isSmooth) this.glider.follow(pacman, isMoving ? rate : 0, performance.now());
    else this.glider.element.style.transform = translation(pacman.point);
  }
}

/** Sets an element's text only if that has changed, since each write costs a layout. */
function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
