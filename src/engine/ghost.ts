import { type Direction, DIRECTION_NAMES, LEFT, opposite, UP } from '../maze/direction';
import type { Distances } from '../maze/grid';
import type { Point } from '../maze/point';
import { TUNNEL } from '../maze/symbols';
import { FLOOR, HOUSE } from '../maze/zones';
import type { GhostRole } from './cast';
import { Character } from './character';
import { isScattering } from './cycle';
import { isFlashing } from './energizer';
import type { Game } from './game';
import { PERSONALITIES } from './personalities';
import type { Stage } from './stage';
import type { GhostState } from './state';
import { downhill, STEERING } from './steering';
import { toTicks } from './units';
import { stepsHome } from './way-home';

export type GhostMode = 'house' | 'leaving' | 'scatter' | 'chase' | 'frightened' | 'eaten';

/** Without a house to hide in, a ghost eaten on its own start would bite straight back. */
const HOUSELESS_REST_TICKS = toTicks(2);

export class Ghost extends Character<GhostState> {
  constructor(
    game: Game,
    state: GhostState,
    readonly role: GhostRole,
  ) {
    super(game, state);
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

  /** Where it is trying to go, if anywhere. */
  get target(): Point | null {
    switch (this.mode) {
      case 'chase':
        return PERSONALITIES[this.role.personality].target(this);
      case 'scatter':
        return this.role.corner;
      case 'eaten':
        return this.maze.pointOf(this.role.home);
      default:
        return null;
    }
  }

  get speed(): number {
    const { status, frightened, cell } = this.state;
    const { speeds } = this.role;
    if (status === 'house') return 0;
    if (status === 'leaving') return speeds.house;
    if (status === 'eaten') return speeds.eaten;
    const speed = frightened ? speeds.frightened : speeds.normal;
    return this.maze.symbols[cell] === TUNNEL ? Math.min(speed, speeds.tunnel) : speed;
  }

  get classes(): string[] {
    const { facing, frightened, status } = this.state;
    const classes = ['ghost', `ghost-${this.role.id}`, `looks-${DIRECTION_NAMES[facing]}`];
    if (frightened) classes.push('frightened');
    if (frightened && isFlashing(this.game)) classes.push('flashing');
    if (status === 'eaten') classes.push('eaten');
    return classes;
  }

  override move(): void {
    const { state } = this;
    if (state.wait > 0) state.wait--;
    else if (state.status === 'house') state.status = 'leaving';
    super.move();
  }

  beEaten(): void {
    const { state, maze } = this;
    state.status = 'eaten';
    state.frightened = false;
    state.wait = maze.house.length > 0 ? 0 : HOUSELESS_REST_TICKS;
    const steps = stepsHome(this);
    const next = maze.neighbour(state.cell, state.facing);
    if (state.offset > 0 && steps[next] >= steps[state.cell]) this.turnBack();
  }

  protected chooseExit(): Direction | null {
    const { state, maze } = this;
    if (state.status === 'leaving') return this.follow(maze.toFloor);
    if (state.status === 'eaten') return this.follow(stepsHome(this)) ?? this.revive();

    const exits = this.exits();
    if (exits.length <= 1) return exits.at(0) ?? maze.exits(state.cell).at(0) ?? null;
    const { hunting, frightened } = this.game.rules.steering;
    return STEERING[state.frightened ? frightened : hunting](this, exits);
  }

  protected override enteredCell(): void {
    const { state } = this;
    if (state.status === 'leaving' && this.maze.zones[state.cell] === FLOOR)
      state.status = 'roaming';
  }

  /** Never the way it came, and not up from a no-up cell if there is another way. */
  private exits(): readonly Direction[] {
    const { cell, facing, frightened } = this.state;
    const exits = this.maze.exits(cell, opposite(facing));
    const mayGoUp = exits.length < 2 || frightened || !this.game.stage.noUp.has(cell);
    return mayGoUp ? exits : exits.filter((exit) => exit !== UP);
  }

  private follow(steps: Distances): Direction | null {
    return downhill(this.maze, this.state.cell, steps).at(0) ?? null;
  }

  private revive(): null {
    const { state } = this;
    if (state.wait === 0)
      state.status = this.maze.zones[state.cell] === HOUSE ? 'house' : 'roaming';
    return null;
  }
}
