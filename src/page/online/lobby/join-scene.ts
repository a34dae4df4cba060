import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { safeParse } from 'valibot';
import { CODE_LENGTH, roomCode } from '../../../server/protocol/rooms';
import type { Display, Scene } from '../../ui/scene';

/** The screen on which a player creates a room, or types the code of one. */
export class JoinScene implements Scene {
  constructor(
    private readonly display: Display,
    private notice: string,
    private typed: string,
    /** A null code creates a room. */
    private readonly enterRoom: (code: string | null) => void,
  ) {}

  enter(): void {
    this.display.mounted.setPhase('online');
    this.display.screens.show(this.view);
  }

  /** Enters the room whose code is in the field. Returns false if the text is not a code. */
  join(): boolean {
    const code = safeParse(roomCode, this.typed);
    if (code.success) this.enterRoom(code.output);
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
        <button id="create-room" class="primary" @click=${() => this.enterRoom(null)}>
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
        <button id="join-back" @click=${this.display.back}>Back</button>
      </div>
    </section>
  `;
}
