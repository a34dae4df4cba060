import {
  type Direction,
  DIRECTION_NAMES,
  DOWN,
  LEFT,
  opposite,
  RIGHT,
  UP,
} from '../maze/direction';
import type { Paths } from '../maze/paths';
import type { Point } from '../maze/point';
import { FLOOR, HOUSE } from '../maze/zones';
import type { GhostRole } from './ghost-roles';
import { Character } from './character';
import { isFlashing, isRecovering } from './dots';
import { EATEN_BEHAVIOURS, type EatenBehaviour } from './eaten-ghosts';
import type { Game } from './game';
import { PERSONALITIES, type Personality } from './personalities';
import { isScattering } from './scatter-chase';
import type { Stage } from './stage';
import type { GhostState, GhostStatus } from './state';
import { STEERING } from './steering';

export type GhostMode = Exclude<GhostStatus, 'roaming'> | 'scatter' | 'chase' | 'frightened';

/**
 * A ghost. Its first two methods are the rule by which it turns at a junction. `personalities.ts`
 * says where each ghost aims, and `steering.ts` has the other ways in which a rule set may steer.
 */
export class Ghost extends Character<GhostState> {
  /** A ghost never doubles back, so it may take any exit but the one behind it. */
  exitsAhead(cell: number, facing: Direction): readonly Direction[] {
    const wayBack = opposite(facing);
    return this.paths.exits(cell, /* except */ wayBack);
  }

  /** It takes the first of those exits by direction priority: toward its target, and then away. */
  exitToward(target: Point, from: Point, exits: readonly Direction[]): Direction {
    const dx = target.x - from.x;
    const dy = target.y - from.y;
    const across = dx > 0 ? RIGHT : LEFT;
    const upOrDown = dy > 0 ? DOWN : UP;
    const best = Math.abs(dx) >= Math.abs(dy) ? across : upOrDown;
    const next = best === across ? upOrDown : across;
    const priority: Direction[] = [best, next, opposite(next), opposite(best)];
    return priority.find((way) => exits.includes(way)) ?? exits[0];
  }

  private readonly personality: Personality;
  private readonly whenEaten: EatenBehaviour;

  constructor(
    game: Game,
    state: GhostState,
    readonly role: GhostRole,
  ) {
    super(game, state, role.index);
    this.personality = PERSONALITIES[role.personality];
    this.whenEaten = EATEN_BEHAVIOURS[game.stage.behaviours.eaten];
  }

  /** The ghosts as a life starts. Those in the house leave one after another, the first at once. */
  static allAtStart({ maze, ghosts }: Stage, releaseTicks: number): GhostState[] {
    let queue = 0;
    return ghosts.map(({ start }) => {
      const inHouse = maze.zones[start] === HOUSE;
      return {
        cell: start,
        offset: 0,
        facing: LEFT,
        wanted: null,
        teleported: false,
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
    if (this.personality.keepsItsWays) return 'chase';
    const isTime = isScattering(this.game);
    return (this.game.stage.hooks.scatters?.(this, isTime) ?? isTime) ? 'scatter' : 'chase';
  }

  /** Whether it is after Pacman, or on its way to its corner. */
  get isHunting(): boolean {
    return this.state.status === 'roaming' && !this.state.frightened && !this.isSteered;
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
    if (mode === 'eaten') return this.whenEaten.target(this);
    if (!this.isHunting) return null;
    if (this.state.givenTarget) return this.state.givenTarget;
    const target = mode === 'scatter' ? this.role.corner : this.personality.target(this);
    return this.game.stage.hooks.target?.(this, target) ?? target;
  }

  get paths(): Paths {
    const { status } = this.state;
    const { openLocks } = this.game.state;
    if (status === 'roaming') return this.maze.pathsFor('ghost', openLocks);
    return this.maze.pathsFor(
      status === 'eaten' ? this.whenEaten.mover : 'leaving-ghost',
      openLocks,
    );
  }

  get speed(): number {
    const { game, state, usualSpeed } = this;
    const speed = game.stage.hooks.ghostSpeed?.(this, usualSpeed) ?? usualSpeed;
    const isSlowed = state.status === 'roaming' && this.maze.tiles[state.cell].slowsGhosts;
    return game.paced(isSlowed ? Math.min(speed, this.role.speeds.tunnel) : speed);
  }

  private get usualSpeed(): number {
    const { status, frightened } = this.state;
    const { speeds } = this.role;
    if (status === 'roaming') return frightened ? speeds.frightened : speeds.normal;
    if (status === 'leaving') return speeds.house;
    return status === 'eaten' ? speeds.eaten : 0;
  }

  get classes(): string[] {
    const { facing, wanted, frightened, status } = this.state;
    const classes = ['ghost', `ghost-${this.role.id}`, `looks-${DIRECTION_NAMES[facing]}`];
    if (frightened) classes.push('frightened');
    if (frightened && isRecovering(this.game)) classes.push('recovering');
    if (frightened && isFlashing(this.game)) classes.push('flashing');
    if (status === 'eaten' || status === 'asleep') classes.push(status);
    if (wanted !== null && this.isSteered) classes.push(`wants-${DIRECTION_NAMES[wanted]}`);
    return this.game.stage.hooks.ghostClasses?.(this, classes) ?? classes;
  }

  /** A player's press waits for a junction that offers that way, since a ghost never turns back. */
  steer(direction: Direction): void {
    this.state.wanted = direction;
  }

  override move(): void {
    const { state } = this;
    if (state.status === 'house' && this.mayLeaveHouse()) state.status = 'leaving';
    if (state.wait > 0) state.wait--;
    super.move();
    if (state.status === 'eaten') this.whenEaten.afterMove?.(this);
    this.personality.afterMove?.(this);
  }

  beEaten(): void {
    this.state.status = 'eaten';
    this.state.frightened = false;
    this.whenEaten.begin(this);
    this.game.stage.hooks.onGhostEaten?.(this);
  }

  /** Chooses the exit of a roaming ghost that comes into a cell facing that way. */
  exitFrom(cell: number, facing: Direction): Direction | null {
    const exits = this.allowedExits(cell, facing);
    // In a dead end, the only way out is back.
    if (exits.length === 0) return this.paths.exits(cell).at(0) ?? null;
    if (this.isSteered) {
      return this.takeWanted(exits) ?? (exits.includes(facing) ? facing : exits[0]);
    }
    if (exits.length === 1) return exits[0];
    if (this.mode === 'chase') this.personality.atJunction?.(this);
    this.game.atJunction?.(this);
    const { hunting, frightened } = this.game.stage.behaviours;
    if (this.state.frightened) return STEERING[frightened](this, exits, cell);
    return STEERING[this.personality.keepsItsWays ? 'priority' : hunting](this, exits, cell);
  }

  /** The exits ahead of it. When it comes out of a teleporter, no exit counts as the way back. */
  onwardExits(cell: number, facing: Direction): readonly Direction[] {
    return this.maze.tiles[cell].teleports ? this.paths.exits(cell) : this.exitsAhead(cell, facing);
  }

  protected chooseExit(): Direction | null {
    const { status, cell, facing } = this.state;
    if (status === 'leaving') {
      // It waits while a gate shuts the house.
      return this.paths.exitsNearer(cell, this.maze.toFloor(this.game.state.openLocks))[0] ?? null;
    }
    if (status === 'eaten') return this.whenEaten.chooseExit(this);
    if (this.personality.keepsItsWays) return this.exitFrom(cell, facing);

    const { hooks } = this.game.stage;
    const exit = hooks.forceExit?.(this) ?? this.exitFrom(cell, facing);
    if (exit !== null) hooks.onExit?.(this, exit);
    return exit;
  }

  protected override enteredCell(): void {
    const { state } = this;
    if (state.status === 'leaving' && this.maze.zones[state.cell] === FLOOR) {
      state.status = 'roaming';
    }
  }

  /** The onward exits, without the one that leads up from a no-up cell, unless it is the only one. */
  private allowedExits(cell: number, facing: Direction): readonly Direction[] {
    const exits = this.onwardExits(cell, facing);
    const mayGoUp = exits.length < 2 || this.state.frightened || !this.game.stage.noUp.has(cell);
    return mayGoUp ? exits : exits.filter((exit) => exit !== UP);
  }

  private mayLeaveHouse(): boolean {
    const hasWaited = this.state.wait === 0;
    return this.game.stage.hooks.mayLeaveHouse?.(this, hasWaited) ?? hasWaited;
  }
}
