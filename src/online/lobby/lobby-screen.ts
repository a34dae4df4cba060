import { isEqual, range } from 'lodash-es';
import { PACMAN_SEAT } from '../../engine/events';
import { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import type { App } from '../../page/app';
import { byId, element } from '../../page/dom';
import { copyText } from '../../page/handover';
import { offerMazes } from '../../page/sofa/maze-menu';
import { portraitOf } from '../../page/sofa/portraits';
import { describeWinner, listFeats } from '../../page/sofa/results';
import {
  GHOST_SEATS,
  MAX_MESSAGE_BYTES,
  type PlayerView,
  type Request,
  type RoomView,
} from '../../protocol/rooms';
import { togetherOn } from '../../rules/together';

/** Stepping through the mazes sends only the one that the host stops on. */
const SETTLE_TICKS = 20;
/** Room for what Socket.IO wraps a request in. */
const ENVELOPE_BYTES = 32;

/** The lobby: seats, maze, the last result, and the host's start button. */
export class LobbyScreen {
  private readonly picker = byId<HTMLSelectElement>('room-maze');
  private readonly nameField = byId<HTMLInputElement>('player-name');
  private readonly levels: Level[];
  private preview: Game | null = null;
  /** Where the room's maze is in the list. */
  private picked = 0;
  private settling = 0;
  private result: RoomView['result'] = null;

  constructor(
    private readonly app: App,
    private readonly send: (request: Request) => void,
  ) {
    this.levels = offerMazes(this.picker, app);
    this.picker.onchange = () => {
      if (this.picker.disabled) this.picker.selectedIndex = this.picked;
      else this.settling = SETTLE_TICKS;
    };
    this.nameField.onchange = () => {
      app.changeSettings({ playerName: this.nameField.value.trim() });
      send({ type: 'name', name: this.nameField.value });
    };
    byId('room-start').onclick = () => {
      if (this.settling <= 0 || this.sendMaze()) send({ type: 'start' });
    };
    byId('copy-room').onclick = async () => {
      const copied = await copyText(location.href);
      byId('room-status').textContent = copied
        ? 'The link is copied.'
        : `Send this link: ${location.href}`;
    };
    for (const id of ['room-result', 'room-seats', 'room-watchers', 'room-notice']) {
      byId(id).replaceChildren();
    }
  }

  advance(ticks: number): void {
    if (this.settling > 0 && (this.settling -= ticks) <= 0) this.sendMaze();
  }

  showRefusal(message: string): void {
    byId('room-notice').textContent = message;
    if (this.settling <= 0) this.picker.selectedIndex = this.picked;
  }

  showConnecting(code: string): void {
    byId('room-code').textContent = code;
    byId('room-status').textContent = 'Connecting…';
    byId('lobby').classList.add('connecting');
  }

  /** A maze that another host picked joins this one's list. */
  setMaze(level: Level): void {
    this.preview = new Game(togetherOn(level, 0));
    const isIt = ({ name, map }: Level): boolean => name === level.name && isEqual(map, level.map);
    if (!this.levels.some(isIt)) {
      this.levels.push(level);
      this.picker.append(new Option(level.name || 'Untitled'));
    }
    this.picked = this.levels.findIndex(isIt);
    if (this.settling <= 0) this.picker.selectedIndex = this.picked;
  }

  drawMaze(): void {
    if (this.preview) this.app.view.draw(this.preview, { rate: 0 });
  }

  show(room: RoomView, me: PlayerView): void {
    const { players, host, stage, seconds, result } = room;
    const isHost = host === me.id;
    const eater = players.find(({ seat }) => seat === PACMAN_SEAT);
    const watchers = players.filter(({ seat }) => seat === null);
    byId('lobby').classList.remove('connecting');
    byId('room-seats').replaceChildren(
      ...range(GHOST_SEATS + 1).map((seat) => this.seatRow(room, me, seat)),
    );
    byId('room-watchers').textContent =
      watchers.length > 0
        ? `Watching: ${watchers.map((player) => describe(player, room, me)).join(', ')}`
        : '';
    if (document.activeElement !== this.nameField) this.nameField.value = me.name;
    if (!isEqual(result, this.result)) this.showResult(result);

    const swap = byId<HTMLButtonElement>('swap-seat');
    swap.textContent = eater === me ? 'Be a ghost' : 'Be the eater';
    swap.disabled = eater !== undefined && eater !== me;
    swap.onclick = () => this.send({ type: 'sit', as: eater === me ? 'ghost' : 'eater' });
    this.picker.disabled = !isHost || stage !== 'lobby';
    byId('room-start').hidden = this.picker.disabled;
    byId('room-start').textContent = result ? 'Rematch' : 'Start';

    const hostName = players.find(({ id }) => id === host)?.name;
    const waiting = isHost
      ? ''
      : `Waiting for ${hostName} to start ${result ? 'a rematch' : 'the game'}.`;
    byId('room-status').textContent = stage === 'countdown' ? `Starting in ${seconds}` : waiting;
    byId('room-status').classList.toggle('counting', stage === 'countdown');
    byId('room-notice').textContent = '';
  }

  /** Returns whether the picked maze was small enough to send. */
  private sendMaze(): boolean {
    this.settling = 0;
    const request: Request = { type: 'maze', level: this.levels[this.picker.selectedIndex] };
    const fits = new Blob([JSON.stringify(request)]).size + ENVELOPE_BYTES <= MAX_MESSAGE_BYTES;
    if (fits) this.send(request);
    else this.showRefusal(`That level is over a room's limit of ${MAX_MESSAGE_BYTES / 1000} kB.`);
    return fits;
  }

  private showResult(result: RoomView['result']): void {
    this.result = result;
    const heading = result && `${describeWinner(result.eaterWon)}, at ${result.score} points`;
    byId('room-result').replaceChildren(
      ...(heading ? [element('h3', '', heading), listFeats(result.feats)] : []),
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
