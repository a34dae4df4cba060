import { compact, xor } from 'lodash-es';
import { type GameEvent, isLostLife } from '../../engine/events';
import type { Game } from '../../engine/game';
import { ghostName, givenName } from '../../engine/names';
import { toTicks } from '../../engine/units';
import { type Objective, objectivesOf } from '../objectives';
import { describeEffect, describeEvent, describeGhost, describeTimeLeft } from './announcements';
import { describeProgress } from './goal-words';
import { secondsLeft } from './times';

/** News is told at most this often, a few sentences at a time. What has waited too long is dropped. */
const GAP_TICKS = toTicks(2);
const MOST_SENTENCES = 4;
const STALE_TICKS = toTicks(5);
/** The same news isn't told again within this time. */
const REPEAT_TICKS = toTicks(10);
/** Each one of up to this many is worth a word. Of more, only the milestones are. */
const FEW = 10;
const MILESTONES = [50, 10, 0];
/** A step longer than this, or a step back, is a jump in a replay or a rewind. */
const JUMP_TICKS = toTicks(1);

interface News {
  readonly text: string;
  readonly tick: number;
}

/**
 * Decides what a screen reader is told, and when. Lives, keys, levels and results are told at once.
 * All else is news, which is gathered and thinned so that a busy maze never makes a flood.
 */
export class Announcer {
  /** The news that is waiting, by its topic. Later news of a topic replaces earlier. */
  private readonly waiting = new Map<string, News>();
  private readonly told = new Map<string, News>();
  private quietUntil = -Infinity;
  private last?: { stage: Game['stage']; tick: number; effects: string[]; objectives: Objective[] };

  /** Gives what to say after these events, or ''. */
  follow(events: readonly GameEvent[], game: Game): string {
    const urgent = compact(events.map((event) => describeEvent(event, game)));
    // Only mechanics make news, so a plain maze skips the rest on each tick.
    if (game.stage.mechanics.length === 0) return urgent.join(' ');
    this.noteChanges(events, game);
    if (game.state.phase !== 'playing') this.waiting.clear();
    const { tick } = game.state;
    const isDue = urgent.length > 0 || tick >= this.quietUntil;
    const sentences = [...urgent, ...(isDue ? this.takeNews(tick) : [])];
    if (sentences.length > 0 && game.state.phase === 'playing') this.quietUntil = tick + GAP_TICKS;
    return sentences.join(' ');
  }

  private noteChanges(events: readonly GameEvent[], game: Game): void {
    const { stage, state } = game;
    const { last } = this;
    const { tick } = state;
    const [effects, objectives] = [Object.keys(state.effects), objectivesOf(game)];
    this.last = { stage, tick, effects, objectives };
    const followsOn = last?.stage === stage && tick >= last.tick && tick - last.tick <= JUMP_TICKS;
    if (!followsOn || events.some(isLostLife)) this.forget();
    for (const event of events) this.noteEvent(event, game);
    if (!followsOn) return;
    if (effects.length + last.effects.length > 0) {
      for (const name of xor(last.effects, effects)) {
        this.note(`effect ${name}`, describeEffect(name, effects.includes(name)));
      }
    }
    for (const [index, objective] of objectives.entries()) {
      if (!isWorthTelling(last.objectives[index], objective)) continue;
      this.note(`goal ${index}`, describeProgress(objective));
    }
  }

  private noteEvent(event: GameEvent, game: Game): void {
    const { maze } = game.stage;
    if (event.type === 'thing') {
      const { own, symbol } = maze.tiles[event.cell];
      // A needed thing that has an objective to itself is named by that.
      const isCounted = this.last?.objectives.some(({ tile }) => tile?.symbol === symbol);
      if (isCounted || maze.cellsWith(symbol).length > FEW) return;
      this.note(`thing ${symbol}`, `${givenName(own) ?? 'Something'} taken.`);
    } else if (event.type === 'effect') {
      if (event.effect !== 'time' || secondsLeft(game) === null) return;
      this.note('time', `Time added. ${describeTimeLeft(game)}`);
    } else if ('ghost' in event && event.type !== 'teleport') {
      // Twins have the same name, so they share a topic.
      const name = ghostName(game.stage.ghosts[event.ghost]);
      this.note(`${event.type} ${name}`, describeGhost(event, game));
    }
  }

  private note(topic: string, text: string): void {
    this.waiting.delete(topic);
    if (text) this.waiting.set(topic, { text, tick: this.last?.tick ?? 0 });
  }

  private takeNews(tick: number): string[] {
    const sentences: string[] = [];
    for (const [topic, news] of this.waiting) {
      if (sentences.length === MOST_SENTENCES) break;
      this.waiting.delete(topic);
      const before = this.told.get(topic);
      const isRepeat = before?.text === news.text && tick - before.tick < REPEAT_TICKS;
      if (isRepeat || tick - news.tick > STALE_TICKS) continue;
      this.told.set(topic, { text: news.text, tick });
      sentences.push(news.text);
    }
    return sentences;
  }

  private forget(): void {
    this.waiting.clear();
    this.told.clear();
    this.quietUntil = -Infinity;
  }
}

function isWorthTelling(before: Objective, { kind, total, left, isShut }: Objective): boolean {
  if (kind === 'exit') return Boolean(before.isShut) && !isShut;
  const isEachTold = kind === 'ghosts' || (kind === 'things' && total <= FEW);
  if (isEachTold) return left < before.left;
  return MILESTONES.some((milestone) => left <= milestone && milestone < before.left);
}
