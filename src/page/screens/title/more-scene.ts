import { html, nothing, type TemplateResult } from 'lit-html';
import { connectedPads } from '../../../play/input/gamepads';
import type { Online } from '../../routes';
import type { Scenes } from '../../scenes';
import { chooseFile, takeFiles } from '../../ui/file-field';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';

/** The menu of what the title screen has no room for. */
export class MoreScene implements Scene {
  constructor(
    private readonly display: Display,
    private readonly scenes: Scenes,
  ) {}

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    mounted.setPhase('menu');
    screens.show(this.view);
    window.addEventListener('gamepadconnected', screens.redraw, { signal });
  }

  /** The menu closes as a choice is made, so that the way back from it leads to the title screen. */
  private choose(open: () => void): void {
    this.display.back();
    open();
  }

  private readonly view: View = () => {
    const { scenes, display } = this;
    // On a touch screen with no gamepad, only one person can steer.
    const canSeatSeveral = !display.mounted.hasTouch || connectedPads().length > 0;
    const practise = (): void => this.choose(() => scenes.title.play(true));
    const openSeating = (): void => this.choose(() => scenes.openSeating());
    const openFile = takeFiles(([file]) => this.choose(() => scenes.openFile(file)));
    return html`
      <section id="more" class="screen dialog" aria-labelledby="more-heading">
        <h2 id="more-heading">More</h2>
        <div class="menu">
          <button id="practice" autofocus @click=${practise}>
            Practice <small>Rewind, slow down, and see where ghosts are heading</small>
          </button>
          <button id="multiplayer" ?hidden=${!canSeatSeveral} @click=${openSeating}>
            2–5 players <small>Friends steer the ghosts, by keys or gamepads</small>
          </button>
          ${scenes.server ? this.onlineButtons() : nothing}
          <button id="open-replay" @click=${chooseFile}>
            Open a file <small>A pack, a replay, a backup or any maze</small>
          </button>
          <input id="replay-file" type="file" hidden @change=${openFile} />
          <button id="close-more" class="link" @click=${display.back}>Back <kbd>Esc</kbd></button>
        </div>
      </section>
    `;
  };

  private onlineButtons(): TemplateResult {
    const { scenes } = this;
    const { choice, source } = scenes.selection;
    const go = (then: (online: Online) => void) => () => this.choose(() => scenes.goOnline(then));
    const board = go((online) => online.openLeaderboard(choice.rules.id, source.kind === 'daily'));
    return html`
      <button id="play-online" @click=${go((online) => online.openRooms())}>
        Play online <small>Open a room, or join one</small>
      </button>
      <div id="more-online" class="row">
        <button id="open-leaderboard" @click=${board}>Leaderboard</button>
        <button id="open-account" @click=${go((online) => online.openAccount())}>
          ${scenes.online?.account.session ? 'Account' : 'Sign in'}
        </button>
      </div>
    `;
  }
}
