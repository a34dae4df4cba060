import { isError } from 'lodash-es';
import type { GameEvent, Input } from '../engine/events';
import { Game } from '../engine/game';
import type { Ghost } from '../engine/ghost';
import type { Setup } from '../engine/setup';
import { Step } from '../engine/step';
import { quote } from '../formats/checks';
import type { Point } from '../maze/point';
import type { MountedGame } from '../play/mount';
import { PacedGame, type TickHooks } from '../play/paced-game';
import { type Future, futureWithoutPresses } from '../play/view/forecast';
import { askBot, giverOf } from './library/agents';
import type { Bot, GhostTarget } from './library/library-game';
import { pressOf, RecordedGame, type TargetGiver } from './library/recorded-game';

/** The functions that a page has given the element. It may change them at any time. */
export interface Agents {
  bot: Bot | null;
  ghostTarget: GhostTarget | null;
}

/** A page's function threw or returned nonsense. `cause` is what was thrown. */
export class AgentFault extends Error {
  constructor(
    readonly agent: keyof Agents,
    cause: unknown,
  ) {
    super(isError(cause) ? `${cause.name}: ${cause.message}` : `It threw ${quote(cause)}.`, {
      cause,
    });
  }
}

/**
 * The element's game, which a person or a page's functions play. It asks those at the same moments
 * as the library does, so a seed gives the same game in both. `advance` may throw `AgentFault`.
 */
export class AgentGame extends PacedGame {
  private readonly recorded = new RecordedGame(this.game);
  /** The function that gave the ghosts the targets that they now have. */
  private ghostTarget: GhostTarget | null = null;
  /** The step that the bot has chosen and that hasn't ended yet. */
  private botsStep: Step | null = null;

  constructor(
    mounted: MountedGame,
    setup: Setup,
    private readonly agents: Readonly<Agents>,
    hooks: TickHooks,
  ) {
    super(mounted, new Game(setup), hooks);
  }

  step(presses: readonly Input[]): readonly GameEvent[] {
    const { recorded, game } = this;
    const { bot, ghostTarget } = this.agents;
    // The library's games start after the opening pause, so no function is asked during it.
    if (game.state.tick < -1) return recorded.tick(bot ? [] : presses);
    if (ghostTarget !== this.ghostTarget) aimBy(recorded, (this.ghostTarget = ghostTarget));
    const events = recorded.tick(bot ? this.pressesOf(bot) : presses);
    if (this.botsStep?.hasEnded()) this.botsStep = null;
    return events;
  }

  /** What happens if nobody presses anything more. A function that fails only there stops no game. */
  future(): Future {
    const { ghostTarget } = this.agents;
    const ahead = this.recorded.copy();
    aimBy(ahead, null);
    if (!ghostTarget) return futureWithoutPresses(ahead.game);
    const giver = blaming(ghostTarget);
    const aimOf = ({ isHunting, role, target }: Ghost): Point | null =>
      isHunting ? unlessFaulty(() => giver(ahead.copy(), role.index) ?? target) : target;
    const targets = ahead.game.ghosts.map(aimOf);
    ahead.giver = giver;
    return { game: ahead.game, targets, tick: () => unlessFaulty(() => ahead.tick()) !== null };
  }

  private pressesOf(bot: Bot): Input[] | undefined {
    if (this.botsStep) return undefined;
    this.botsStep = new Step(this.game);
    return pressOf(blame('bot', () => askBot(bot, this.recorded)));
  }
}

/** Hands a game's ghosts to another function, or back to their personalities. */
function aimBy(game: RecordedGame, ghostTarget: GhostTarget | null): void {
  game.forgetTargets();
  game.giver = ghostTarget ? blaming(ghostTarget) : undefined;
}

function blaming(ghostTarget: GhostTarget): TargetGiver {
  const giver = giverOf(ghostTarget);
  return (shown, index) => blame('ghostTarget', () => giver(shown, index));
}

/** A bot's search asks the ghosts' function too, so an error that already has its culprit keeps it. */
function blame<Answer>(agent: keyof Agents, ask: () => Answer): Answer {
  try {
    return ask();
  } catch (error) {
    throw error instanceof AgentFault ? error : new AgentFault(agent, error);
  }
}

function unlessFaulty<Answer>(ask: () => Answer): Answer | null {
  try {
    return ask();
  } catch (error) {
    if (error instanceof AgentFault) return null;
    throw error;
  }
}
