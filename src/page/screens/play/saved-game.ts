// Turns a game into what is stored of it, and back.
import { fromBase64any, toBase64url } from '@exodus/bytes/base64.js';
import { digest } from '../../../engine/digest';
import type { TimedInput } from '../../../engine/events';
import { Game } from '../../../engine/game';
import type { Recording } from '../../../engine/recording';
import { ownPack, rulesOf, type Setup } from '../../../engine/setup';
import { gameKey } from '../../../formats/content-key';
import { damaged, MAX_INPUTS, MAX_TICKS } from '../../../formats/replay/faults';
import { inputsFromBytes, inputsToBytes } from '../../../formats/replay/input-bytes';
import { resultOf } from '../../../formats/replay/replay';
import { hashOf, readReplayLink } from '../../../formats/replay/replay-link';
import type { Runner } from '../../../formats/work';
import { DIRECTION_NAMES, directionNamed } from '../../../maze/direction';
import { findRuleSet } from '../../../rules/rule-sets';
import { site } from '../../../site';
import { setupFor } from '../../picking/choice';
import { dateAt } from '../../storage/daily';
import type { Earned, Opening, SavedGame } from '../../storage/saved-games';
import { type Challenge, playingThrough } from '../challenge/challenge';
import { rivalMode } from '../challenge/rival';
import { addPractice } from '../practice/practice';
import { introduce } from '../title/introduction';
import type { PlayMode } from './mode';
import { firstLevelOf } from './retry';

/** A daily that is continued after its day still counts for it, if the break was no longer than this. */
const DAILY_BREAK_MS = 60 * 60 * 1000;

const TOO_LATE = "This maze's day is over, so a clear won't count for the streak.";
const SITE_CHANGED =
  "The site's mazes or rules have changed since this game began. It carries on with the old ones.";

/** A saved game that has been read, and is ready to be played up to where it was left. */
export interface ReadGame {
  readonly recording: Recording;
  readonly rival?: Challenge;
  readonly opening: Opening;
  readonly earned: Earned;
  /** What the player should know of how things have changed since, or ''. */
  readonly remark: string;
}

/** Call it with a game that hasn't begun. This is the costly part of saving, and is done once. */
export function openingOf(game: Game, mode: PlayMode): Opening | undefined {
  const { setup, state } = game;
  const { choice, rival, isPractice = false } = mode;
  // A rival whose game is too long for a replay can't be stored.
  if (rival && !fitsReplay(rival.recording)) return undefined;
  const unplayed = { setup, inputs: [], lastTick: state.tick, assisted: false };
  return {
    link: hashOf({ ...unplayed, result: resultOf(game) }),
    name: introduce(choice).title,
    key: gameKey(setup),
    hasSeveralMazes: rulesOf(setup).lastLevel !== 1,
    isOfSite: isOfSite(setup),
    isPractice,
    firstLevel: firstLevelOf(mode),
    seed: choice.seed,
    day: choice.day,
    followsToday: choice.followsToday,
    rival: rival && { initials: rival.initials, score: rival.score, link: linkOf(rival) },
  };
}

export function progressOf(
  game: Game,
  { inputs, lastTick, assisted }: Recording,
): Pick<SavedGame, 'presses' | 'lastTick' | 'assisted' | 'level' | 'score' | 'check'> {
  const { level, score } = game.state;
  return { presses: toText(inputs), lastTick, assisted, level, score, check: checkOf(game) };
}

export function checkOf(game: Game): string {
  return digest([game.state.tick, resultOf(game)]);
}

/** Throws `BadReplay` if the save is damaged, or needs rules that this site lacks. */
export async function readSavedGame(saved: SavedGame, run: Runner): Promise<ReadGame> {
  const { opening, lastTick, assisted, savedAt } = saved;
  const setup = setupFor((await readReplayLink(opening.link, run)).setup);
  const recording = { setup, inputs: fromText(saved.presses), lastTick, assisted };
  const rival =
    opening.rival &&
    (await run(
      playingThrough(await readReplayLink(opening.rival.link, run), opening.rival.initials),
    ));

  const now = Date.now();
  const hasRunOut = opening.day && opening.day !== dateAt(now) && now - savedAt > DAILY_BREAK_MS;
  const couldCount = !opening.isPractice && opening.day === dateAt(saved.earned.at);
  const earned = hasRunOut && couldCount ? { ...saved.earned, lateAt: now } : saved.earned;
  const isRetired = setup.rules.revision !== findRuleSet(setup.rules.id)?.revision;
  const remarks = [
    ...(isRetired || (opening.isOfSite && !isOfSite(setup)) ? [SITE_CHANGED] : []),
    ...(earned.lateAt ? [TOO_LATE] : []),
  ];
  return { recording, rival, opening, earned, remark: remarks.join(' ') };
}

/** The kind of game that was saved, which playing again repeats. */
export function modeOf({ recording, rival, opening }: ReadGame): PlayMode {
  const { seed, day, followsToday, firstLevel, isPractice } = opening;
  return {
    ...(rival && rivalMode(rival)),
    ...(isPractice && { isPractice, addOn: addPractice }),
    choice: { ...recording.setup, seed, day, followsToday },
    firstLevel,
    exitLabel: 'Title screen',
  };
}

/** Whether the site, as it is now, has a game that plays the same. */
function isOfSite(setup: Setup): boolean {
  const rules = findRuleSet(setup.rules.id) ?? setup.rules;
  const key = gameKey(setup);
  const packs = [ownPack(rules), ...Object.values(site.packs)];
  return packs.some((pack) => gameKey({ rules, pack }) === key);
}

function fitsReplay({ inputs, lastTick }: Recording): boolean {
  return inputs.length <= MAX_INPUTS && lastTick < MAX_TICKS;
}

function linkOf({ recording, end }: Challenge): string {
  const game = new Game(recording.setup);
  game.restore(end);
  return hashOf({ ...recording, result: resultOf(game) });
}

function toText(inputs: readonly TimedInput[]): string {
  const named = inputs.map(
    ({ tick, seat, direction }) =>
      [tick, seat, direction === null ? null : DIRECTION_NAMES[direction]] as const,
  );
  return toBase64url(Uint8Array.from(inputsToBytes(named)));
}

function fromText(text: string): TimedInput[] {
  try {
    return inputsFromBytes(fromBase64any(text)).map(([tick, seat, name]) => ({
      tick,
      seat,
      direction: directionNamed(name ?? '') ?? null,
    }));
  } catch {
    throw damaged("Its presses can't be read.");
  }
}
