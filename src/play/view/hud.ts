import type { Game } from '../../engine/game';
import { parSeconds } from '../../engine/level-time';
import { build, element, setVariables } from '../dom';
import { EffectLine } from './effect-line';
import { GoalLine } from './goal-line';
import { clockText, isTimeShort, parText, secondsPlayed, timeLimitLeft } from './times';

/** A pack may give more lives than a phone has room for, so past this many they are counted. */
const MOST_LIVES_DRAWN = 5;

export function describeLives(lives: number): string {
  return lives === 1 ? '1 life' : `${lives} lives`;
}

/** The score line: the figures and goals above the board, and the effects, lives, gauges and fruit below it. */
export class Hud {
  readonly pauseButton = iconButton('pause-button', 'Pause');
  readonly muteButton = iconButton('mute-button', 'Mute');
  /** The last seconds of a clock, in large figures. A stylesheet may show them behind the maze. */
  readonly countdown = build('p', { id: 'countdown', 'aria-hidden': 'true' });

  /** Par shows on the levels up to this one, where it can win a medal. A designer's own par always shows. */
  lastMedalLevel = 0;
  /** Gives a name to show below the board in place of the level's own, or nothing. */
  otherName?: (game: Game) => string | undefined;

  readonly goals = new GoalLine();
  readonly effects: EffectLine;

  private readonly score = build('dd', { id: 'score', 'data-value': '0' }, '0');
  private readonly best = build('dd', { id: 'best', 'data-value': '0' }, '0');
  private readonly level = build('dd', { id: 'level', 'data-value': '1' }, '1');
  private readonly clock = build('dd', { id: 'clock' });
  private readonly time = build(
    'div',
    { id: 'time', hidden: '' },
    element('dt', '', 'Time'),
    this.clock,
  );
  readonly buttons = build('div', { id: 'hud-buttons' }, this.pauseButton, this.muteButton);
  readonly above = build(
    'div',
    { id: 'hud' },
    element(
      'dl',
      '',
      figure('Score', this.score),
      figure('Best', this.best),
      figure('Level', this.level),
      this.time,
    ),
    this.buttons,
  );

  private readonly lives = build('div', {
    id: 'lives',
    role: 'img',
    'data-value': '3',
    'aria-label': describeLives(3),
  });
  private readonly mazeName = build('p', { id: 'maze-name' });
  private readonly played = build('span', { id: 'played' });
  private readonly parTime = build('span', { id: 'par-time' });
  private readonly par = build('p', { id: 'par', hidden: '' }, this.played, ' · ', this.parTime);
  private readonly gauges = build('dl', { id: 'gauges' });
  private readonly fruits = build('div', { id: 'fruits', role: 'img', 'aria-label': 'Fruit' });
  readonly below = build(
    'div',
    { id: 'status' },
    this.lives,
    build('div', { id: 'caption' }, this.mazeName, this.par),
    this.gauges,
    this.fruits,
  );

  /** What each element shows, so that it is touched only when that changes. */
  private readonly shown = new Map<HTMLElement, number | string>();
  /** The score to beat. */
  private record = 0;
  private canBeBeaten = false;
  /** The level's par, in seconds. */
  private parLimit = 0;

  /** The `stage` holds the maze. It is told of gauges and effects, so that CSS can show them there. */
  constructor(private readonly stage: HTMLElement) {
    this.effects = new EffectLine(stage);
  }

  /** The most rows that this level's goals and effects add to the score line. */
  get extraRows(): number {
    return this.goals.rows + this.effects.rows;
  }

  /** The best rises with the score only in a game whose score will be kept. */
  setBest(record: number, canBeBeaten = false): void {
    this.record = record;
    this.canBeBeaten = canBeBeaten;
  }

  /** Shows another figure next to the score, until the signal aborts. */
  addBesideScore(figure: HTMLElement, signal: AbortSignal): void {
    this.score.parentElement?.after(figure);
    signal.addEventListener('abort', () => figure.remove());
  }

  /** Draws the parts that stay the same for a whole level. */
  showStage(game: Game): void {
    const { level, mechanics } = game.stage;
    const kinds = [...new Set(game.state.fruits)];
    const isTimed = timeLimitLeft(game) !== null;
    this.above.className = mechanics.flatMap(({ className }) => className ?? []).join(' ');
    this.above.classList.toggle('timed', isTimed);
    this.time.hidden = !isTimed;
    this.mazeName.textContent = this.otherName?.(game) ?? level.name ?? '';
    this.parLimit = parSeconds(game.stage);
    this.parTime.textContent = parText(game.stage);
    this.fruits.setAttribute('aria-label', `Fruit: ${kinds.join(', ') || 'none'}`);
    this.fruits.replaceChildren(...kinds.map((kind) => element('span', kind)));
    this.drawGauges(game);
    this.goals.showStage(game);
    this.effects.showStage(game);
  }

  draw(game: Game): void {
    const { state } = game;
    this.write(this.score, state.score);
    this.write(this.best, Math.max(this.record, this.canBeBeaten ? state.score : 0));
    this.write(this.level, state.level);
    this.drawPar(game);
    this.drawLives(state.lives);
    this.effects.draw(game);
    // Only mechanics bring goals, a clock or gauges, so a plain maze skips them on each tick.
    if (game.stage.mechanics.length === 0) return;
    this.goals.draw(game);
    this.drawClock(game);
    this.drawGauges(game);
  }

  private drawPar(game: Game): void {
    const { rules, stage, state } = game;
    const isShown =
      rules.hasPar && (state.level <= this.lastMedalLevel || !!stage.level.parSeconds);
    const seconds = secondsPlayed(game);
    const standing = !isShown ? '' : seconds > this.parLimit ? 'over' : 'under';
    if (this.changes(this.par, standing)) {
      this.par.hidden = !isShown;
      this.par.className = standing;
    }
    if (isShown) this.write(this.played, Math.ceil(seconds), clockText);
  }

  private drawLives(count: number): void {
    const { lives } = this;
    if (!this.changes(lives, count)) return;
    lives.dataset.value = String(count);
    lives.setAttribute('aria-label', describeLives(count));
    const isCounted = lives.classList.toggle('counted', count > MOST_LIVES_DRAWN);
    lives.replaceChildren(...Array.from({ length: isCounted ? 1 : count }, () => element('span')));
  }

  private drawClock(game: Game): void {
    const seconds = timeLimitLeft(game);
    if (seconds === null) return;
    const isShort = this.clock.classList.toggle('urgent', isTimeShort(game));
    this.write(this.clock, seconds, clockText);
    this.write(this.countdown, isShort ? seconds : 0);
  }

  private drawGauges(game: Game): void {
    const gauges = game.stage.mechanics.flatMap((mechanic) => mechanic.gauges?.(game) ?? []);
    if (!this.changes(this.gauges, gauges.map(({ name, value }) => name + value).join())) return;
    this.gauges.replaceChildren(
      ...gauges.map(({ name, label, value }) =>
        figure(label, build('dd', { id: name, 'data-value': `${value}` }, `${value}`)),
      ),
    );
    for (const { name, value } of gauges) {
      for (const area of [this.stage, this.below]) setVariables(area, { [name]: value });
    }
  }

  /** Shows a number, and puts it in the element's `data-value` for scripts and stylesheets. */
  private write(
    target: HTMLElement,
    value: number,
    format: (value: number) => string = String,
  ): void {
    if (!this.changes(target, value)) return;
    target.dataset.value = String(value);
    target.textContent = format(value);
  }

  /** Notes what an element is about to show, and says whether that is a change. */
  private changes(target: HTMLElement, value: number | string): boolean {
    if (this.shown.get(target) === value) return false;
    this.shown.set(target, value);
    return true;
  }
}

function figure(label: string, value: HTMLElement): HTMLElement {
  return element('div', '', element('dt', '', label), value);
}

function iconButton(id: string, label: string): HTMLElement {
  return build('button', { id, class: 'icon', type: 'button', 'aria-label': label });
}
