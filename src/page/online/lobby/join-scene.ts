import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { safeParse } from 'valibot';
import type { Command } from '../../../play/input/controls';
import { CODE_LENGTH, roomCode } from '../../../server/protocol/rooms';
import type { Display, Scene } from '../../ui/scene';

export interface JoinActions {
  /** A null code creates a room. */
  enterRoom(code: string | null): void;
  back(): void;
}

/** The screen on which a player creates a room, or types the code of one. */
export class JoinScene implements Scene {
  constructor(
    private readonly display: Display,
    private notice: string,
    private typed: string,
    private readonly actions: JoinActions,
  ) {}

  enter(): void {
    this.display.mounted.setPhase('online');
    this.display.screens.show(this.view);
  }

  command(command: Command): void {
    if (command === 'back') this.actions.back();
  }

  /** Enters the room whose code is in the field. Returns false if the text is not a code. */
  join(): boolean {
    const code = safeParse(roomCode, this.typed);
    if (code.success) this.actions.enterRoom(code.output);
    else this.notice = code.issues[0].message;
    this.display.screens.redraw();
    return code.success;
  }

  private readonly submit = (event: Event): void => {
    event.preventDefault();
    this.join();
  };

  /** The field's length limit would cut off a pasted link, or a code with a space before it. */
  private readonly paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    this.typed = (event.clipboardData?.getData('text') ?? '').replace(/.*room=/, '').trim();
    this.display.screens.redraw();
  };

  private readonly view = (): TemplateResult => html`
    <section id="join" class="screen dialog compact" aria-labelledby="join-heading">
      <h2 id="join-heading">Play online</h2>
      <p class="hint">One eats and up to four haunt. No account is needed.</p>
      <p id="join-notice" class="complaint" role="alert">${this.notice}</p>
      <div class="menu">
        <button id="create-room" class="primary" @click=${() => this.actions.enterRoom(null)}>
          Create a room
        </button>
        <form id="join-form" class="field" @submit=${this.submit}>
          <label for="join-code">Code</label>
          <input
            id="join-code"
            maxlength=${CODE_LENGTH}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            .value=${live(this.typed)}
            @input=${({ target }: Event) => (this.typed = (target as HTMLInputElement).value)}
            @paste=${this.paste}
          />
          <button>Join</button>
        </form>
        <button id="join-back" @click=${this.actions.back}>Back</button>
      </div>
    </section>
  `;
}
