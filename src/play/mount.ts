import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import { Clock } from './clock';
import { appendUntil, build, keepFocusOff } from './dom';
import { listenForAnyPress } from './input/any-press';
import { KeyBindings } from './input/bindings';
import type { Controls } from './input/controls';
import { connectedPads, Gamepads } from './input/gamepads';
import { listenToKeyboard } from './input/keyboard';
import { buildDpad, detectTouch, listenForSwipes, listenToDpad } from './input/touch';
import { Sound } from './sound';
import { describeMessage, describeStage, describeTimeLeft } from './view/announcements';
import { Announcer } from './view/announcer';
import { GameView } from './view/game-view';
import { addGliding } from './view/gliding';
import { GoalBanner } from './view/goal-banner';
import { showGround } from './view/ground';
import { drawMessage } from './view/message';
import { isTimeShort, secondsLeft } from './view/times';
import type { Fit } from './view/viewport';

/** Whatever moves the game on: it is given the clock's ticks and the player's presses. */
export interface Driver extends Controls {
  /** Real time has moved on by this many ticks. */
  advance(ticks: number): void;
  /** The player has looked away: the tab or window lost focus, or the machine slept. */
  interrupt(reason: string): void;
  /** While this is true, the window's loss of focus is no interruption. */
  readonly runsWithoutFocus?: boolean;
  /** While this is true, gamepads aren't heard. */
  readonly ignoresGamepads?: boolean;
}

export interface GameConfig {
  readonly driver: Driver;
  /** Where keys are heard: the whole window, or an element, which must then have the focus. */
  readonly keyTarget: GlobalEventHandlers;
  /** Each sound's URL, by its name. Nothing is fetched until `sound.load()`. */
  readonly sounds: Record<string, string>;
  readonly fit: Fit;
  /** Keeps Tab off the pause and mute buttons, which have keys of their own. */
  readonly hasNoTabStops?: boolean;
  /** This is called with each new phase, such as `title`, `playing` or `paused`. */
  onPhase(phase: string): void;
  /** This is given each level's own background. Without it, the root takes that background. */
  readonly onBackground?: (background: string | undefined) => void;
}

/**
 * Builds a game's board, score line and sound inside `root`, and starts its clock.
 * It changes nothing outside `root`, and `destroy` undoes all of it.
 */
export function mountGame(root: HTMLElement, config: GameConfig): MountedGame {
  return new MountedGame(root, config);
}

export type { MountedGame };

/** The handle of a game on a page. Its driver shows any number of games in it, one at a time. */
class MountedGame {
  readonly view: GameView;
  readonly sound: Sound;
  readonly keys = new KeyBindings();
  hasTouch = false;
  private readonly box = build('div', { id: 'game' });
  private readonly message = build('div', { id: 'message', hidden: '' });
  private readonly announcer = new Announcer();
  private readonly liveRegion = build('p', {
    id: 'announcer',
    class: 'unseen',
    'aria-live': 'polite',
  });
  private readonly lifetime = new AbortController();
  private readonly presses = new EventTarget();
  private readonly gamepads: Gamepads;
  private readonly pressDpadAgain: () => void;
  private clock: Clock | null = null;
  private phase = '';
  /** What to call when the player dismisses a level's message. It is null while none is showing. */
  private onDismiss: (() => void) | null = null;
  /** The second that was last counted down, while time is short. */
  private counted: number | null = null;

  constructor(
    private readonly root: HTMLElement,
    private readonly config: GameConfig,
  ) {
    const { driver, keyTarget, onBackground = (color) => showGround(root, color) } = config;
    const { signal } = this.lifetime;
    const { box } = this;
    const { hud, areas } = (this.view = new GameView(root, config.fit, signal, onBackground));
    const dpad = buildDpad();
    // The banner is drawn as a layer, but its place is in the score line.
    const banner = new GoalBanner();
    this.view.addLayer(banner, signal);
    box.append(hud.above, banner.element, hud.goals.element, areas.stage, this.message);
    box.append(hud.effects.element, hud.below, dpad, this.liveRegion);
    appendUntil(signal, root, box);
    addGliding(this.view, signal);
    this.sound = new Sound(config.sounds);

    // Browsers allow sound only after a key, a tap or a gamepad's button.
    const unlock = (): void => this.sound.unlock();
    keyTarget.addEventListener('keydown', unlock, { signal, capture: true });
    keyTarget.addEventListener('pointerup', unlock, { signal });
    for (const type of ['keydown', 'pointerdown']) {
      keyTarget.addEventListener(type, () => this.clock?.setResting(false), { signal });
    }
    const padControls: Controls = {
      steer: (direction, device) => {
        unlock();
        driver.steer(direction, device);
      },
      command: (command) => {
        unlock();
        driver.command(command);
      },
    };
    const pressed = (): unknown => this.presses.dispatchEvent(new Event('press'));
    this.onAnyPress(() => this.onDismiss?.(), signal);
    listenForAnyPress(keyTarget, box, this.keys, pressed, signal);
    this.gamepads = new Gamepads(padControls, pressed, signal);
    this.pressDpadAgain = listenToDpad(dpad, driver);
    listenToKeyboard(keyTarget, this.keys, driver, signal);
    listenForSwipes(box, driver);
    detectTouch(root, signal, () => {
      this.hasTouch = true;
      root.classList.add('touch');
    });
    hud.pauseButton.onclick = () => driver.command('pause');
    hud.muteButton.onclick = () => driver.command('mute');
    keepFocusOff(hud.buttons);
    if (config.hasNoTabStops) hud.pauseButton.tabIndex = hud.muteButton.tabIndex = -1;

    const checkHidden = (): unknown => document.hidden && driver.interrupt('The tab was hidden.');
    document.addEventListener('visibilitychange', checkHidden, { signal });
    const blur = (): unknown =>
      driver.runsWithoutFocus || driver.interrupt('The window lost focus.');
    window.addEventListener('blur', blur, { signal });
    this.setClockRunning(true);
  }

  /** Starts or stops the clock. A game that nobody is looking at needs none. */
  setClockRunning(isRunning: boolean): void {
    const { driver } = this.config;
    if (!isRunning) {
      this.clock?.stop();
      this.clock = null;
      return;
    }
    this.clock ??= new Clock({
      advance: (ticks) => {
        const { drawings } = this.view;
        if (!driver.ignoresGamepads) this.gamepads.poll();
        driver.advance(ticks);
        // Practice can rewind in a pause, and a gamepad's buttons have to be polled.
        const isIdle = this.phase === 'paused' && this.view.drawings === drawings;
        this.clock?.setResting(isIdle && connectedPads().length === 0);
      },
      overslept: () => driver.interrupt('The game was asleep for a while.'),
    });
  }

  setPhase(phase: string): void {
    if (phase === this.phase) return;
    this.phase = phase;
    this.config.onPhase(phase);
    this.clock?.setResting(false);
    if (phase !== 'ready') return this.hideMessage();
    // Presses between lives and levels are ignored, so what is still held is pressed again now.
    // A held key repeats by itself.
    this.gamepads.pressAgain();
    this.pressDpadAgain();
  }

  /** `volume` is from 0 to 1. */
  setVolume(volume: number, isMuted: boolean): void {
    // Loudness is heard on a curve, so half-way is a quarter of the amplitude.
    this.sound.setVolume(isMuted ? 0 : volume ** 2);
    this.view.hud.muteButton.setAttribute('aria-pressed', String(isMuted));
  }

  /** Plays the opening tune, and tells a screen reader of the level. */
  begin(game: Game): void {
    this.sound.begin(!game.stage.level.message);
    this.announce(describeStage(game));
  }

  /** Calls back on any key, button or tap that doesn't pause or mute, until the signal aborts. */
  onAnyPress(listener: () => void, signal: AbortSignal): void {
    this.presses.addEventListener('press', listener, { signal });
  }

  /** Shows the level's message in the ready phase, and calls back on any key, button or tap. */
  showMessage(game: Game, onDismiss: () => void): void {
    this.onDismiss = onDismiss;
    drawMessage(this.message, game);
    this.message.hidden = false;
    this.announce(describeMessage(game));
  }

  hideMessage(): void {
    if (this.onDismiss) this.message.hidden = true;
    this.onDismiss = null;
  }

  /** Plays the sounds, and shows the pop-ups and announcements, for one tick's events. */
  follow(events: readonly GameEvent[], game: Game): void {
    this.sound.follow(events, game);
    this.view.popUp(events, game);
    this.countDown(game);
    this.announce(this.announcer.follow(events, game));
  }

  /** A signal that aborts when the game is removed. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  /** Adds controls until the signal aborts: beside the lives (`status`), under them (`below`), or under any screen (`foot`). */
  addControls(
    controls: HTMLElement,
    place: 'status' | 'below' | 'foot',
    signal: AbortSignal,
  ): void {
    const parents = { status: this.view.hud.below, below: this.box, foot: this.root };
    appendUntil(signal, parents[place], controls);
  }

  /** Removes the game, with its timer, its listeners and its sound. */
  destroy(): void {
    this.setClockRunning(false);
    this.lifetime.abort();
    this.sound.close();
    this.root.classList.remove('touch');
  }

  /** When time is short, each second is heard, and a screen reader is told of the first. */
  private countDown(game: Game): void {
    const second = game.state.phase === 'playing' && isTimeShort(game) ? secondsLeft(game) : null;
    if (second !== null && second !== this.counted) this.sound.countDown();
    if (second !== null && this.counted === null) this.announce(describeTimeLeft(game));
    this.counted = second;
  }

  private announce(text: string): void {
    if (text) this.liveRegion.textContent = text;
  }
}
