import { type Direction, DIRECTION_NAMES, LEFT, opposite, UP } from '../maze/direction';
import type { Point } from '../maze/point';
import { TUNNEL } from '../maze/tiles';
import { FLOOR, HOUSE } from '../maze/zones';
import type { GhostRole } from './cast';
import { Character } from './character';
import { isScattering } from './cycle';
import { isFlashing, isRecovering } from './energizer';
import { type Fate, FATES } from './fates';
import type { Game } from './game';
import { PERSONALITIES, type Personality } from './personalities';
import type { Stage } from './stage';
import type { GhostState } from './state';
import { downhill, STEERING } from './steering';

export type GhostMode = 'house' | 'leaving' | 'scatter' | 'chase' | 'frightened' | 'eaten';

export class Ghost extends Character<GhostState> {
  private readonly personality: Personality;
  private readonly fate: Fate;

  constructor(
    game: Game,
    state: GhostState,
    readonly role: GhostRole,
  ) {
    super(game, state);
    this.personality = PERSONALITIES[role.personality];
    this.fate = FATES[game.stage.behaviours.eaten];
  }

  /** Those in the house leave one after another, the first at once. */
  static allAtStart({ maze, ghosts }: Stage, releaseTicks: number): GhostState[] {
    let queue = 0;
    return ghosts.map(({ start }) => {
      const inHouse = maze.zones[start] === HOUSE;
      return {
        cell: start,
        offset: 0,
        facing: LEFT,
        wanted: null,
        notes: {},
        status: inHouse ? 'house' : 'roaming',
        frightened: false,
        wait: inHouse ? releaseTicks * queue++ : 0,
      };
    });
  }

  get mode(): GhostMode {
    const { status, frightened } = this.state;
    if (status !== 'roaming') return status;
    if (frightened) return 'frightened';
    return isScattering(this.game) ? 'scatter' : 'chase';
  }

  get seat(): number {
    return this.role.index + 1;
  }

  get isSteered(): boolean {
    return this.game.state.steeredSeats.includes(this.seat);
  }

  /** Where it is trying to go, if anywhere. */
  get target(): Point | null {
    const { mode } = this;
    if (mode === 'eaten') return this.fate.target(this);
    if ((mode !== 'chase' && mode !== 'scatter') || this.isSteered) return null;
    let target = mode === 'chase' ? this.personality.target(this) : this.role.corner;
    for (const quirk of this.game.stage.quirks) target = quirk.target?.(this, target) ?? target;
    return target;
  }

  get speed(): number {
    const { status, frightened, cell } = this.state;
    const { speeds } = this.role;
    if (status === 'house') return 0;
    if (status === 'leaving') return speeds.house;
    if (status === 'eaten') return speeds.eaten;
    const speed = frightened ? speeds.frightened : this.huntingSpeed();
    return this.maze.symbols[cell] === TUNNEL ? Math.min(speed, speeds.tunnel) : speed;
  }

  get classes(): string[] {
    const { facing, wanted, frightened, status } = this.state;
    const classes = ['ghost', `ghost-${this.role.id}`, `looks-${DIRECTION_NAMES[facing]}`];
    if (frightened) classes.push('frightened');
    if (frightened && isRecovering(this.game)) classes.push('recovering');
    if (frightened && isFlashing(this.game)) classes.push('flashing');
    if (status === 'eaten') classes.push('eaten');
    if (wanted !== null && this.isSteered) classes.push(`wants-${DIRECTION_NAMES[wanted]}`);
    return classes;
  }

  /** A ghost never turns back, so the press waits for a junction that offers that way. */
  steer(direction: Direction): void {
    this.state.wanted = direction;
  }

  override move(): void {
    const { state } = this;
    if (state.status === 'house' && this.mayLeave()) state.status = 'leaving';
    if (state.wait > 0) state.wait--;
    super.move();
    if (state.status === 'eaten') this.fate.afterMove?.(this);
    this.personality.afterMove?.(this);
  }

  beEaten(): void {
    this.state.status = 'eaten';
    this.state.frightened = false;
    this.fate.begin(this);
  }

  /** The way on from a cell that it comes into facing that way. It chooses only at a junction. */
  exitFrom(cell: number, facing: Direction): Direction | null {
    const exits = this.exitsFrom(cell, facing);
    // In a dead end, the only way out is back.
    if (exits.length === 0) return this.maze.exits(cell).at(0) ?? null;
    if (this.isSteered) {
      return this.takeWanted(exits) ?? (exits.includes(facing) ? facing : exits[0]);
    }
    if (exits.length === 1) return exits[0];
    if (this.mode === 'chase') this.personality.atJunction?.(this);
    const { hunting, frightened } = this.game.stage.behaviours;
    return STEERING[this.state.frightened ? frightened : hunting](this, exits, cell);
  }

  protected chooseExit(): Direction | null {
    const { state, maze } = this;
    if (state.status === 'leaving') return downhill(maze, state.cell, maze.toFloor)[0];
    if (state.status === 'eaten') return this.fate.chooseExit(this);

    const { quirks } = this.game.stage;
    let exit: Direction | null | undefined;
    for (const quirk of quirks) exit ??= quirk.forceExit?.(this);
    exit ??= this.exitFrom(state.cell, state.facing);
    if (exit !== null) for (const quirk of quirks) quirk.onExit?.(this, exit);
    return exit;
  }

  protected override enteredCell(): void {
    const { state } = this;
    if (state.status === 'leaving' && this.maze.zones[state.cell] === FLOOR) {
      state.status = 'roaming';
    }
  }

  /** Never the way it came, and not up from a no-up cell if there is another way. */
  private exitsFrom(cell: number, facing: Direction): readonly Direction[] {
    const exits = this.maze.exits(cell, opposite(facing));
    const mayGoUp = exits.length < 2 || this.state.frightened || !this.game.stage.noUp.has(cell);
    return mayGoUp ? exits : exits.filter((exit) => exit !== UP);
  }

  private huntingSpeed(): number {
    let speed = this.role.speeds.normal;
    for (const quirk of this.game.stage.quirks) speed = quirk.huntingSpeed?.(this) ?? speed;
    return speed;
  }

  private mayLeave(): boolean {
    let may = this.state.wait === 0;
    for (const quirk of this.game.stage.quirks) may = quirk.mayLeave?.(this) ?? may;
    return may;
  }
}
