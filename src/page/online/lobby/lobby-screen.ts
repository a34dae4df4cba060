import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { compact, range } from 'lodash-es';
import { PACMAN_SEAT } from '../../../engine/events';
import type { Game } from '../../../engine/game';
import { GHOST_SEATS, type PlayerView, type RoomView } from '../../../server/protocol/rooms';
import { type MazeChoice, mazePicker } from '../../ui/maze-choice';
import { portraitOf } from '../../ui/portraits';
import { describeWinner, listEncounters } from '../../ui/results';

export interface LobbyModel {
  readonly code: string;
  readonly room: RoomView;
  readonly me: PlayerView;
  readonly isConnected: boolean;
  /** True for the host, while no game is starting. */
  readonly mayStart: boolean;
  /** A game on the room's maze, from which the seats take their portraits. */
  readonly preview: Game;
  readonly mazes: readonly MazeChoice[];
  readonly maze: MazeChoice;
  /** The text of the name field. */
  readonly name: string;
  readonly complaint: string;
  /** What became of copying the invite link. */
  readonly remark: string;
}

export interface LobbyActions {
  typeName(text: string): void;
  sendName(): void;
  sit(as: 'eater' | 'ghost'): void;
  pickMaze(maze: MazeChoice): void;
  start(): void;
  copyInvite(): void;
  leave(): void;
}

/** The last game's result, the seats and the controls. The model is null until the room answers. */
export function lobbyScreen(model: LobbyModel | null, actions: LobbyActions): TemplateResult {
  const isCounting = model?.isConnected && model.room.stage === 'countdown';
  return html`
    <section
      id="lobby"
      class="screen dialog compact ${model ? 'joined' : ''}"
      aria-labelledby="lobby-heading"
    >
      <h2 id="lobby-heading">Room <span id="room-code">${model?.code}</span></h2>
      ${model && players(model)}
      <div class="menu">
        ${model?.isConnected ? controls(model, actions) : ''}
        <p id="room-status" class=${isCounting ? 'counting' : ''} role="status">
          ${model?.isConnected ? model.remark || describeStatus(model) : 'Connecting…'}
        </p>
        <div class="row">
          <button id="copy-room" ?hidden=${!model} autofocus @click=${actions.copyInvite}>
            Copy invite link
          </button>
          <button id="leave-room" @click=${actions.leave}>Leave</button>
        </div>
      </div>
    </section>
  `;
}

/** The way out of an online game, which goes on behind this screen. */
export function matchMenu(notice: string, resume: () => void, leave: () => void): TemplateResult {
  return html`
    <section id="match-menu" class="screen dialog" aria-labelledby="match-menu-heading">
      <h2 id="match-menu-heading">Still playing</h2>
      <p id="match-notice" class="hint" role="status">${notice}</p>
      <div class="menu">
        <button id="match-resume" class="primary" @click=${resume}>Back to the game</button>
        <button id="match-leave" @click=${leave}>Leave the room</button>
      </div>
    </section>
  `;
}

function players(model: LobbyModel): TemplateResult {
  const { result, players } = model.room;
  const watchers = players.filter(({ seat }) => seat === null).map((one) => describe(one, model));
  return html`
    <div id="room-players" class=${result ? 'with-result' : ''}>
      ${
        result &&
        html`<div id="room-result" role="status" tabindex="0">
          <h3>${describeWinner(result.eaterWon)}, at ${result.score} points</h3>
          ${listEncounters(result.feats)}
        </div>`
      }
      <ul id="room-seats" aria-label="Seats">
        ${range(GHOST_SEATS + 1).map((seat) => seatRow(seat, model))}
      </ul>
      <p id="room-watchers" class="hint" ?hidden=${watchers.length === 0}>
        Watching: ${watchers.join(', ')}
      </p>
    </div>
  `;
}

function seatRow(seat: number, model: LobbyModel): TemplateResult {
  const player = model.room.players.find((other) => other.seat === seat);
  const role = seat === PACMAN_SEAT ? 'Eater: ' : `Ghost ${seat}: `;
  return html`<li class=${player === model.me ? 'own' : player ? '' : 'hint'}>
    ${portraitOf(model.preview, seat)}<span class="unseen">${role}</span
    >${player ? describe(player, model) : 'Computer'}
  </li>`;
}

function controls(model: LobbyModel, actions: LobbyActions): TemplateResult {
  const { room, me, mayStart, maze } = model;
  const isEater = me.seat === PACMAN_SEAT;
  const seated = room.players.filter(({ seat }) => seat !== null);
  const stepDown = seated.length > GHOST_SEATS ? 'Watch' : 'Be a ghost';
  return html`
    <div class="field">
      <label for="player-name">Name</label>
      <input
        id="player-name"
        maxlength="16"
        autocomplete="nickname"
        spellcheck="false"
        ?disabled=${room.stage === 'countdown'}
        .value=${live(model.name)}
        @input=${({ target }: Event) => actions.typeName((target as HTMLInputElement).value)}
        @change=${actions.sendName}
      />
      <button
        id="swap-seat"
        ?disabled=${!isEater && seated.some(({ seat }) => seat === PACMAN_SEAT)}
        @click=${() => actions.sit(isEater ? 'ghost' : 'eater')}
      >
        ${isEater ? stepDown : 'Be the eater'}
      </button>
    </div>
    ${mazePicker('room-maze', model.mazes, maze, actions.pickMaze, !mayStart)}
    <p id="room-notice" class="complaint" role="alert">${model.complaint}</p>
    <button
      id="room-start"
      class="primary"
      ?hidden=${!mayStart}
      ?autofocus=${mayStart}
      ?disabled=${'refusal' in maze}
      @click=${actions.start}
    >
      ${room.result ? 'Rematch' : 'Start'}
    </button>
  `;
}

function describeStatus({ room, me }: LobbyModel): string {
  if (room.stage === 'countdown') return `Starting in ${room.seconds}`;
  const host = room.players.find(({ id }) => id === room.host);
  const waiting = room.result
    ? `Waiting for ${host?.name} to start a rematch.`
    : `Waiting for ${host?.name} to start the game.`;
  return compact([me.seat === null && 'You are watching.', host !== me && waiting]).join(' ');
}

function describe(player: PlayerView, { room, me }: LobbyModel): string {
  const remarks = compact([
    player === me && 'you',
    player.id === room.host && 'host',
    !player.connected && 'away',
  ]);
  return remarks.length > 0 ? `${player.name} (${remarks.join(', ')})` : player.name;
}
