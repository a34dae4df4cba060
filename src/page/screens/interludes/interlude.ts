import { type Game, HOLD_TICKS } from '../../../engine/game';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { safeColor } from '../../../play/art/colors';
import { showArt } from '../../../play/art/show';
import { element, setVariables } from '../../../play/dom';
import type { MountedGame } from '../../../play/mount';
import type { DrawOptions, Layer } from '../../../play/view/game-view';
import { isSiteGame } from '../title/site-games';
import { interludeArt } from './casting';
import { fancyDress } from './fancy-dress';
import { goneFishing } from './gone-fishing';
import { lowBridge } from './low-bridge';
import { classesAt, keyframesOf, type Script, SCRIPT_SECONDS } from './script';
import { strike } from './strike';

export const SCRIPTS = [goneFishing, lowBridge, strike, fancyDress];

/** An earlier press was meant for the maze, so it doesn't skip the interlude. */
const SKIPPABLE_SECONDS = 0.4;

/** An interlude fades in over the cleared maze, and out over the next. */
const CURTAIN = { opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.94, 1] };

/** The interlude after a level. In a game that has them, one follows every other maze, but none the last. */
export function scriptAfter({ state: { level }, rules, setup }: Game): Script | undefined {
  if (level % 2 === 0 || level >= (rules.lastLevel ?? Infinity)) return undefined;
  if (!(setup.pack.interludes ?? isSiteGame(setup))) return undefined;
  return SCRIPTS[((level - 1) / 2) % SCRIPTS.length];
}

/** Plays the interlude of a level that has just been cleared, if it has one. Any press skips it. */
export function showInterlude(mounted: MountedGame, game: Game, signal: AbortSignal): void {
  const script = scriptAfter(game);
  if (script && game.state.phase === 'cleared') new Interlude(mounted, game, script).start(signal);
}

/** An interlude keeps to the game's ticks, so it holds nothing up, and pauses and slows with the game. */
class Interlude implements Layer {
  readonly element = Object.assign(element('div'), { id: 'interlude' });
  private readonly lifetime = new AbortController();
  private readonly firstTick: number;
  private readonly figures: HTMLElement[];
  private animations: Animation[] = [];
  private seconds: number;
  private rate?: number;

  constructor(
    private readonly mounted: MountedGame,
    private readonly game: Game,
    private readonly script: Script,
  ) {
    this.firstTick = game.state.tick + game.state.hold - (HOLD_TICKS.cleared ?? 0);
    this.seconds = this.secondsNow;
    this.figures = script.actors.map(() => element('div'));
  }

  private get secondsNow(): number {
    return (this.game.state.tick - this.firstTick) / TICKS_PER_SECOND;
  }

  start(signal: AbortSignal): void {
    const { mounted, script, lifetime } = this;
    const movers = this.figures.map((figure) => element('div', '', figure));
    const caption = element(
      'p',
      '',
      element('b', '', script.title),
      element('span', 'for-keyboard', 'Any key skips'),
      element('span', 'for-touch', 'Tap to skip'),
    );
    this.element.append(element('div', 'set', ...movers), caption);
    mounted.view.addLayer(this, lifetime.signal, 'stage');
    // The board moves on to the next level's pictures while the interlude is still playing.
    showArt(this.element, interludeArt(this.game));
    setVariables(this.element, { 'level-wall': safeColor(this.game.stage.level.colors?.wall) });
    const timing = { duration: SCRIPT_SECONDS * 1000, fill: 'both' } as const;
    this.animations = [
      this.element.animate(CURTAIN, timing),
      ...script.actors.map((actor, index) => movers[index].animate(keyframesOf(actor), timing)),
    ];
    mounted.onAnyPress(() => this.seconds >= SKIPPABLE_SECONDS && this.end(), lifetime.signal);
    signal.addEventListener('abort', () => this.end(), { signal: lifetime.signal });
  }

  draw(game: Game, { rate }: DrawOptions, isSmooth: boolean): void {
    const { script, seconds: before, secondsNow: seconds } = this;
    // The interlude ends early if the next level opens with a message, or if practice rewinds.
    const isWaiting = game.state.phase === 'ready' && game.stage.level.message;
    if (game !== this.game || isWaiting || seconds < before || seconds >= SCRIPT_SECONDS) {
      return this.end();
    }
    this.seconds = seconds;
    this.element.classList.toggle('still', rate === 0);
    this.pose(isSmooth ? seconds : script.stillAt, isSmooth ? rate : 0);
    for (const { at, sound, rate: pitch } of isSmooth ? script.cues : []) {
      if (at > before && at <= seconds) this.mounted.sound.play(sound, pitch);
    }
  }

  private pose(seconds: number, rate: number): void {
    this.script.actors.forEach((actor, index) => {
      const classes = classesAt(actor, seconds);
      if (this.figures[index].className !== classes) this.figures[index].className = classes;
    });
    if (rate === this.rate) return;
    this.rate = rate;
    for (const animation of this.animations) {
      Object.assign(animation, { playbackRate: rate, currentTime: seconds * 1000 });
    }
  }

  private end(): void {
    this.lifetime.abort();
    showArt(this.element, undefined);
  }
}
