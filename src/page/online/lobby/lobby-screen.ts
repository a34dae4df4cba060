import { isEqual, range } from 'lodash-es';
import { PACMAN_SEAT } from '../../../engine/events';
import type { Game } from '../../../engine/game';
import type { Level } from '../../../engine/level';
import { Component, element } from '../../../play/dom';
import type { MazeChoice } from '../../ui/maze-choice';
import { portraitOf } from '../../ui/portraits';
import { describeWinner, listEncounters } from '../../ui/results';
import { copyText, linkTo } from '../../ui/share';
import type { Request } from '../../../server/protocol/room-requests';
import {
  GHOST_SEATS,
  MAX_MESSAGE_BYTES,
  type PlayerView,
  type RoomView,
} from '../../../server/protocol/rooms';
import markup from './lobby.html';

/** Stepping through the mazes sends only the one that the host stops on. */
const SETTLE_TICKS = 20;
/** Room for what Socket.IO wraps a request in. */
const ENVELOPE_BYTES = 32;

export interface LobbyActions {
  send(request: Request): void;
  rename(name: string): void;
  leave(): void;
}

/** The lobby: seats, maze, the last result, and the host's start button. */
export class LobbyScreen extends Component {
  private readonly picker: HTMLSelectElement;
  private readonly nameField: HTMLInputElement;
  private readonly send: LobbyActions['send'];
  private code = '';
  private preview: Game | null = null;
  /** Where the room's maze is in the list. */
  private picked = 0;
  private settling = 0;
  private result: RoomView['result'] = null;
  /** Whether this player is the host, and no game is starting. */
  private mayStart = false;

  constructor(
    private readonly levels: MazeChoice[],
    { send, rename, leave }: LobbyActions,
  ) {
    super(markup);
    const { part } = this;
    this.send = send;
    this.picker = part('room-maze');
    this.picker.append(...levels.map(({ name }) => new Option(name || 'Untitled')));
    this.picker.onchange = () => (this.settling = SETTLE_TICKS);
    this.nameField = part('player-name');
    this.nameField.onchange = () => rename(this.nameField.value);
    part('room-start').onclick = () => this.start();
    part('leave-room').onclick = leave;
    part('copy-room').onclick = async () => {
      const link = linkTo(`?room=${this.code}`);
      const copied = await copyText(link);
      part('room-status').textContent = copied ? 'The link is copied.' : `Send this link: ${link}`;
    };
  }

  /** The control that has the focus when the screen opens. */
  get firstControl(): HTMLElement {
    return this.part(this.mayStart ? 'room-start' : 'copy-room');
  }

  start(): void {
    if (this.mayStart && (this.settling <= 0 || this.sendMaze())) this.send({ type: 'start' });
  }

  advance(ticks: number): void {
    if (this.settling > 0 && (this.settling -= ticks) <= 0) this.sendMaze();
  }

  showRefusal(message: string): void {
    this.part('room-notice').textContent = message;
    if (this.settling <= 0) this.picker.selectedIndex = this.picked;
  }

  showConnecting(code: string): void {
    this.code = code;
    this.part('room-code').textContent = code;
    this.part('room-status').textContent = 'Connecting…';
    this.root.classList.add('connecting');
  }

  /** A maze that another host picked joins this one's list. */
  setMaze(level: Level, preview: Game): void {
    this.preview = preview;
    const isIt = (maze: MazeChoice): boolean =>
      'map' in maze && maze.name === level.name && isEqual(maze.map, level.map);
    if (!this.levels.some(isIt)) {
      this.levels.push(level);
      this.picker.append(new Option(level.name || 'Untitled'));
    }
    this.picked = this.levels.findIndex(isIt);
    if (this.settling <= 0) this.picker.selectedIndex = this.picked;
  }

  show(room: RoomView, me: PlayerView): void {
    const { players, host, stage, seconds, result } = room;
    const isHost = host === me.id;
    const pacman = players.find(({ seat }) => seat === PACMAN_SEAT);
    const watchers = players.filter(({ seat }) => seat === null);
    this.root.classList.remove('connecting');
    this.part('room-seats').replaceChildren(
      ...range(GHOST_SEATS + 1).map((seat) => this.seatRow(room, me, seat)),
    );
    this.part('room-watchers').textContent =
      watchers.length > 0
        ? `Watching: ${watchers.map((player) => describe(player, room, me)).join(', ')}`
        : '';
    // Leaving the field sends what was typed. Players start to steer in the countdown.
    if (stage === 'countdown') this.nameField.blur();
    this.nameField.disabled = stage === 'countdown';
    if (document.activeElement !== this.nameField) this.nameField.value = me.name;
    if (!isEqual(result, this.result)) this.showResult(result);

    const swap = this.part<HTMLButtonElement>('swap-seat');
    const ghosts = players.filter(({ seat }) => seat !== null && seat !== PACMAN_SEAT);
    const stepDown = ghosts.length < GHOST_SEATS ? 'Be a ghost' : 'Watch';
    swap.textContent = pacman === me ? stepDown : 'Be the eater';
    swap.disabled = pacman !== undefined && pacman !== me;
    swap.onclick = () => this.send({ type: 'sit', as: pacman === me ? 'ghost' : 'eater' });
    this.mayStart = isHost && stage === 'lobby';
    this.picker.disabled = this.part('room-start').hidden = !this.mayStart;
    this.part('room-maze-picker').classList.toggle('locked', !this.mayStart);
    this.part('room-start').textContent = result ? 'Rematch' : 'Start';

    const hostName = players.find(({ id }) => id === host)?.name;
    const watching = me.seat === null ? 'You are watching. ' : '';
    const waiting = isHost
      ? ''
      : `Waiting for ${hostName} to start ${result ? 'a rematch' : 'the game'}.`;
    this.part('room-status').textContent =
      stage === 'countdown' ? `Starting in ${seconds}` : (watching + waiting).trim();
    this.part('room-status').classList.toggle('counting', stage === 'countdown');
    this.part('room-notice').textContent = '';
  }

  /** Returns whether the picked maze could be sent. */
  private sendMaze(): boolean {
    this.settling = 0;
    const level = this.levels[this.picker.selectedIndex];
    if ('refusal' in level) {
      this.showRefusal(level.refusal);
      return false;
    }
    const request: Request = { type: 'maze', level };
    const fits = new Blob([JSON.stringify(request)]).size + ENVELOPE_BYTES <= MAX_MESSAGE_BYTES;
    if (fits) this.send(request);
    else this.showRefusal(`That level is over a room's limit of ${MAX_MESSAGE_BYTES / 1000} kB.`);
    return fits;
  }

  private showResult(result: RoomView['result']): void {
    this.result = result;
    const heading = result && `${describeWinner(result.eaterWon)}, at ${result.score} points`;
    this.part('room-result').replaceChildren(
      ...(heading ? [element('h3', '', heading), listEncounters(result.feats)] : []),
    );
  }

  private seatRow(room: RoomView, me: PlayerView, seat: number): HTMLElement {
    const player = room.players.find((other) => other.seat === seat);
    const kind = player ? (player === me ? 'own' : '') : 'hint';
    const portrait = this.preview ? portraitOf(this.preview, seat) : '';
    const role = element('span', 'unseen', seat === PACMAN_SEAT ? 'Eater: ' : `Ghost ${seat}: `);
    return element('li', kind, portrait, role, player ? describe(player, room, me) : 'Computer');
  }
}

function describe(player: PlayerView, { host }: RoomView, me: PlayerView): string {
  const remarks = [
    player === me && 'you',
    player.id === host && 'host',
    !player.connected && 'away',
  ];
  const said = remarks.filter(Boolean).join(', ');
  return said ? `${player.name} (${said})` : player.name;
}
