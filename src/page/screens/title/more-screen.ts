import { html, nothing, type TemplateResult } from 'lit-html';
import { chooseFile, takeFiles } from '../../ui/file-field';

export interface MoreModel {
  /** False on a touch screen with no gamepad, where only one person can steer. */
  readonly canSeatSeveral: boolean;
  /** A site without a server has none. */
  readonly online?: { readonly isSignedIn: boolean };
}

export interface MoreActions {
  practise(): void;
  openMultiplayer(): void;
  playOnline(): void;
  openLeaderboard(): void;
  openAccount(): void;
  openFile(file: File): void;
  back(): void;
}

export function moreScreen(model: MoreModel, actions: MoreActions): TemplateResult {
  return html`
    <section id="more" class="screen dialog" aria-labelledby="more-heading">
      <h2 id="more-heading">More</h2>
      <div class="menu">
        <button id="practice" autofocus @click=${actions.practise}>
          Practice <small>Rewind, slow down, and see where ghosts are heading</small>
        </button>
        <button id="multiplayer" ?hidden=${!model.canSeatSeveral} @click=${actions.openMultiplayer}>
          2–5 players <small>Friends steer the ghosts, by keys or gamepads</small>
        </button>
        ${model.online ? onlineButtons(model.online.isSignedIn, actions) : nothing}
        ${fileButton(actions)}
        <button id="close-more" class="link" @click=${actions.back}>Back <kbd>Esc</kbd></button>
      </div>
    </section>
  `;
}

function onlineButtons(isSignedIn: boolean, actions: MoreActions): TemplateResult {
  return html`
    <button id="play-online" @click=${actions.playOnline}>
      Play online <small>Open a room, or join one</small>
    </button>
    <div id="more-online" class="row">
      <button id="open-leaderboard" @click=${actions.openLeaderboard}>Leaderboard</button>
      <button id="open-account" @click=${actions.openAccount}>
        ${isSignedIn ? 'Account' : 'Sign in'}
      </button>
    </div>
  `;
}

function fileButton({ openFile }: MoreActions): TemplateResult {
  return html`
    <button id="open-replay" @click=${chooseFile}>
      Open a file <small>A pack, a replay, or any game's maze</small>
    </button>
    <input id="replay-file" type="file" hidden @change=${takeFiles(([file]) => openFile(file))} />
  `;
}
