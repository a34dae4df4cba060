import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { compact, range } from 'lodash-es';
import { PACMAN_SEAT } from '../../../engine/events';
import type { Game } from '../../../engine/game';
import { givenName } from '../../../engine/names';
import { describeContest, ghostSeats } from '../../../rules/multiplayer';
import type { PlayerView } from '../../../server/protocol/rooms';
import { mazePicker } from '../../ui/maze-choice';
import { hint } from '../../ui/notes';
import { portraitOf } from '../../ui/portraits';
import { listEncounters } from '../../ui/results';
import { describeSeats } from '../../ui/seat-notes';
import type { Lobby, Place } from './lobby';

/** The last game's result, the seats and the controls. */
export function lobbyScreen(lobby: Lobby): TemplateResult {
  const { place } = lobby;
  const isConnected = place !== null && lobby.isConnected;
  const isCounting = isConnected && place.room.stage === 'countdown';
  return html`
    <section
      id="lobby"
      class="screen dialog compact ${place ? 'joined' : ''}"
      aria-labelledby="lobby-heading"
    >
      <h2 id="lobby-heading">Room <span id="room-code">${place?.code}</span></h2>
      ${place && players(place, lobby.preview)}
      <div class="menu">
        ${isConnected ? controls(place, lobby) : ''}
        <p id="room-status" class=${isCounting ? 'counting' : ''} role="status">
          ${isConnected ? lobby.remark || describeStatus(place) : 'Connecting…'}
        </p>
        <div class="row">
          <button id="copy-room" ?hidden=${!place} autofocus @click=${() => lobby.copyInvite()}>
            Copy invite link
          </button>
          <button id="leave-room" @click=${lobby.leave}>Leave</button>
        </div>
      </div>
    </section>
  `;
}

function players(place: Place, preview: Game): TemplateResult {
  const { result, players } = place.room;
  const watchers = players.filter(({ seat }) => seat === null).map((one) => describe(one, place));
  return html`
    <div id="room-players" class=${result ? 'with-result' : ''}>
      ${
        result &&
        html`<div id="room-result" role="status" tabindex="0">
          <h3>${result.winner}, at ${result.score} points</h3>
          <p>${result.reason}</p>
          ${listEncounters(result.feats)}
        </div>`
      }
      <ul id="room-seats" aria-label="Seats">
        ${range(ghostSeats(preview) + 1).map((seat) => seatRow(seat, place, preview))}
      </ul>
      ${hint('seat-note', describeSeats(preview), 'status')}
      <p id="room-watchers" class="hint" ?hidden=${watchers.length === 0}>
        Watching: ${watchers.join(', ')}
      </p>
    </div>
  `;
}

function seatRow(seat: number, place: Place, preview: Game): TemplateResult {
  const player = place.room.players.find((other) => other.seat === seat);
  const role = seat === PACMAN_SEAT ? 'Eater: ' : `Ghost ${seat}: `;
  const name = seat !== PACMAN_SEAT && givenName(preview.ghosts[seat - 1].role);
  return html`<li class=${player === place.me ? 'own' : player ? '' : 'hint'}>
    ${portraitOf(preview, seat)}<span class="unseen">${role}</span
    >${player ? describe(player, place) : 'Computer'}${name ? html`<bdi>${name}</bdi>` : ''}
  </li>`;
}

function controls({ room, me }: Place, lobby: Lobby): TemplateResult {
  const { mayStart, maze } = lobby;
  const complaint = 'refusal' in maze ? maze.refusal : lobby.complaint;
  const isEater = me.seat === PACMAN_SEAT;
  const seated = room.players.filter(({ seat }) => seat !== null);
  const stepDown = seated.length > ghostSeats(lobby.preview) ? 'Watch' : 'Be a ghost';
  return html`
    <div class="field">
      <label for="player-name">Name</label>
      <input
        id="player-name"
        maxlength="16"
        autocomplete="nickname"
        spellcheck="false"
        ?disabled=${room.stage === 'countdown'}
        .value=${live(lobby.typedName ?? me.name)}
        @input=${({ target }: Event) => (lobby.typedName = (target as HTMLInputElement).value)}
        @change=${() => lobby.sendName()}
      />
      <button
        id="swap-seat"
        ?disabled=${!isEater && seated.some(({ seat }) => seat === PACMAN_SEAT)}
        @click=${() => lobby.send({ type: 'sit', as: isEater ? 'ghost' : 'eater' })}
      >
        ${isEater ? stepDown : 'Be the eater'}
      </button>
    </div>
    ${mazePicker('room-maze', lobby.mazes, maze, (picked) => lobby.pickMaze(picked), !mayStart)}
    <p class="mode-rule">${describeContest(lobby.preview)}</p>
    <p id="room-notice" class="complaint" role="alert">${complaint}</p>
    <button
      id="room-start"
      class="primary"
      ?hidden=${!mayStart}
      ?autofocus=${mayStart}
      ?disabled=${'refusal' in maze}
      @click=${() => lobby.start()}
    >
      ${room.result ? 'Rematch' : 'Start'}
    </button>
  `;
}

function describeStatus({ room, me }: Place): string {
  if (room.stage === 'countdown') return `Starting in ${room.seconds}`;
  const host = room.players.find(({ id }) => id === room.host);
  const waiting = room.result
    ? `Waiting for ${host?.name} to start a rematch.`
    : `Waiting for ${host?.name} to start the game.`;
  return compact([me.seat === null && 'You are watching.', host !== me && waiting]).join(' ');
}

function describe(player: PlayerView, { room, me }: Place): string {
  const remarks = compact([
    player === me && 'you',
    player.id === room.host && 'host',
    !player.connected && 'away',
  ]);
  return remarks.length > 0 ? `${player.name} (${remarks.join(', ')})` : player.name;
}
