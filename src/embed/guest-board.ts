import type { MountedGame } from '../play/mount';
import { GhostRoutes } from '../play/view/ghost-routes';
import { AgentGame, type Agents } from './agent-game';
import type { ElementSetup } from './element-setup';
import type { PageEvents } from './page-events';
import { ReplayGame } from './replay-game';

export type ShownGame = AgentGame | ReplayGame;

/** Holds the one game that is on the element's board, with its routes, and tells the page of its progress. */
export class GuestBoard {
  /** Under the title, this is a game that never runs. */
  live: ShownGame | null = null;
  /** The score and the level that the page last heard of. */
  private told = { score: 0, level: 0 };
  private routes = new AbortController();

  constructor(
    private readonly mounted: MountedGame,
    private readonly orders: Readonly<Agents & { showsRoutes: boolean }>,
    private readonly events: PageEvents,
  ) {}

  /** Puts a new game in place of the last one. A replay has its own seed. */
  put(setup: ElementSetup, seed: number): ShownGame {
    const { mounted, orders } = this;
    const { matches: lessMotion } = matchMedia('(prefers-reduced-motion: reduce)');
    this.clear();
    mounted.view.setMotion({ smoothMotion: !lessMotion, reducedFlashing: lessMotion });
    const hooks = { afterTick: (): void => this.tellNews(live) };
    const live: ShownGame = setup.replay
      ? new ReplayGame(mounted, setup.replay, hooks)
      : new AgentGame(mounted, { ...setup, seed }, orders, hooks);
    this.live = live;
    this.told = { score: 0, level: live.game.state.level };
    this.renewRoutes();
    return live;
  }

  clear(): void {
    this.live?.drop();
    this.live = null;
    this.routes.abort();
  }

  /** Stops the game for good before it is over, and leaves it in view. */
  halt(): void {
    const { mounted, live } = this;
    if (!live) return;
    live.drop();
    live.isPaused = false;
    mounted.sound.stop();
    mounted.setPhase('title');
    mounted.view.clearPopups();
    mounted.view.draw(live.game, { rate: 0 });
  }

  /** Takes the routes away, and adds new ones if the page wants them. The next drawing shows those. */
  renewRoutes(): GhostRoutes | undefined {
    const { live } = this;
    this.routes.abort();
    if (!live || !this.orders.showsRoutes) return undefined;
    const layer = new GhostRoutes(() => live.future());
    this.routes = new AbortController();
    this.mounted.view.addLayer(layer, this.routes.signal);
    return layer;
  }

  /** Sends events on the very tick, so that a listener which pauses or steers isn't late. */
  private tellNews(live: ShownGame): void {
    const { state } = live.game;
    for (const name of ['score', 'level'] as const) {
      if (live !== this.live || state[name] === this.told[name]) continue;
      this.told[name] = state[name];
      live.draw();
      this.events.send(name, state);
    }
  }
}
