import { TICKS_PER_SECOND } from '../../../engine/units';
import { element, keepFocusOff } from '../../../play/dom';

export interface BarActions {
  togglePause(): void;
  nextSpeed(): void;
  seek(tick: number): void;
  /** Plays the same game, against this one. */
  beat(): void;
  exit(): void;
}

export interface BarState {
  readonly tick: number;
  readonly speed: number;
  /** What the main button would do. */
  readonly action: 'Play' | 'Pause' | 'Watch again';
  readonly caption: string;
}

const KEY_HINTS = [
  ['Space', 'pause'],
  ['← →', 'skip'],
  ['↑ ↓', 'speed'],
  ['Esc', 'exit'],
];

/** The controls under a replay. It only shows what it is given, and reports presses. */
export class ReplayBar {
  readonly root = element('div');
  private readonly toggle = element('button', 'icon');
  private readonly speed = element('button');
  private readonly slider = element('input');
  private readonly time = element('span', 'replay-time');
  private readonly caption = element('span');
  private shown = '';

  constructor(
    private readonly firstTick: number,
    private readonly lastTick: number,
    /** Whose game it is, or ''. */
    player: string,
    actions: BarActions,
  ) {
    const { root, toggle, speed, slider, time, caption } = this;
    const exit = element('button', '', 'Exit');
    const beat = element('button', '', 'Beat it');
    Object.assign(beat, { id: 'replay-beat', onclick: actions.beat });
    Object.assign(toggle, { id: 'replay-toggle', onclick: actions.togglePause });
    Object.assign(speed, { id: 'replay-speed', onclick: actions.nextSpeed });
    Object.assign(exit, { id: 'replay-exit', onclick: actions.exit });
    Object.assign(slider, { id: 'replay-slider', type: 'range', min: firstTick, max: lastTick });
    slider.oninput = () => actions.seek(slider.valueAsNumber);
    slider.setAttribute('aria-label', 'Position');
    [toggle, speed].forEach(keepFocusOff);
    caption.setAttribute('role', 'status');

    const hints = KEY_HINTS.map(([keys, does]) =>
      element('li', '', element('kbd', '', keys), ` ${does}`),
    );
    root.id = 'replay-bar';
    root.setAttribute('role', 'group');
    root.setAttribute('aria-label', 'Replay');
    root.append(
      element(
        'p',
        'replay-caption',
        ...(player ? [element('bdi', '', player), ': '] : []),
        caption,
      ),
      time,
      slider,
      toggle,
      speed,
      beat,
      exit,
      element('ul', 'for-keyboard', ...hints),
    );
  }

  draw({ tick, speed, action, caption }: BarState): void {
    const share = (tick - this.firstTick) / Math.max(1, this.lastTick - this.firstTick);
    const now = this.clockAt(tick);
    // The slider has only so many pixels, so most ticks change nothing that shows.
    const shown = [Math.floor(share * 400), now, speed, action, caption].join();
    if (shown === this.shown) return;
    this.shown = shown;
    this.slider.value = String(tick);
    this.slider.style.setProperty('--share', String(share));
    this.slider.setAttribute('aria-valuetext', now);
    this.time.textContent = `${now} / ${this.clockAt(this.lastTick)}`;
    this.speed.textContent = `${speed}×`;
    this.speed.setAttribute('aria-label', `Speed ${speed}×`);
    this.toggle.setAttribute('aria-label', action);
    if (this.caption.textContent !== caption) this.caption.textContent = caption;
  }

  private clockAt(tick: number): string {
    const seconds = Math.floor((tick - this.firstTick) / TICKS_PER_SECOND);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }
}
