import type { Pack } from '../../engine/pack';
import type { Recording } from '../../engine/recording';

import { isDate } from '../../generator/daily';
import { dailyPack, dateOfPack } from '../daily-pack';
import { BadLink, fromLinkText, toLinkText } from '../link-text';
import { parse } from '../parse';
import { BadReplay, checkSize, damaged, MAX_REPLAY_BYTES } from './faults';
import { inputsFromBytes, inputsToBytes } from './input-bytes';
import { makingReplay } from './make-replay';
import { campaignName, campaignNamed } from './named-campaigns';
import type { Replay } from './replay';
import { checkVersion, FORMAT, readingStored, toStored } from './stored-replay';
import { atOnce, type Runner } from '../work';

export const LINK_MARK = '#replay=';
/** The version of the link's wrapping, which `link-text.ts` describes. */
const LINK_VERSION = 1;
/** A link that names its pack has this version, so that an older reader knows that it is newer. */
const NAMING_VERSION = 2;

// A link holds one line of JSON and then the inputs as bytes. The JSON lists these values without
// their names.
// If the replay has a pack, that comes next in the list. A day's maze is named there by its date,
// and a campaign may be named there too. Any targets come last, after the pack or a null.
const HEAD = [
  ...['version', 'rules', 'revision', 'fingerprint', 'startLevel', 'seed', 'assisted', 'lastTick'],
  ...['phase', 'level', 'score', 'lives', 'remaining', 'positions', 'customLevel'],
];
const NEWLINE = 10;

/** Gives `#replay=…`, to put after the site's address. Throws `BadReplay` if the game is past the limits. */
export async function replayHash(recording: Recording, run: Runner = atOnce): Promise<string> {
  return hashOf(await run(makingReplay(recording)));
}

/** Gives the link of a game whose result is known. It is synchronous, so a page that is closing can use it. */
export function hashOf(replay: Replay): string {
  return written(replay, dateOfPack);
}

/** Gives a link to send to someone. Unlike `hashOf`, it names a frozen campaign and doesn't carry it. */
export function shortHashOf(replay: Replay): string {
  return written(replay, (pack) => dateOfPack(pack) ?? campaignName(pack));
}

function written(replay: Replay, nameOf: (pack: Pack) => string | undefined): string {
  const { inputs, targets, lastTick } = replay;
  checkSize({ inputs: inputs.length, targets: targets?.length, lastTick });
  const stored = toStored(replay);
  const values: Record<string, unknown> = {
    ...stored,
    ...stored.result,
    customLevel: stored.level,
  };
  const packName = stored.pack && nameOf(replay.setup.pack);
  const list = [
    ...HEAD.map((name) => values[name]),
    ...(stored.pack || targets ? [packName ?? stored.pack] : []),
    ...(targets ? [stored.targets] : []),
  ];
  const head = new TextEncoder().encode(`${JSON.stringify(list)}\n`);
  const presses = inputsToBytes(stored.inputs);
  const bytes = new Uint8Array(head.length + presses.length);
  bytes.set(head);
  bytes.set(presses, head.length);
  return LINK_MARK + toLinkText(bytes, packName ? NAMING_VERSION : LINK_VERSION);
}

/** Reads the replay in any text that holds `#replay=…`. Throws `BadReplay`. */
export function readReplayLink(link: string, run: Runner = atOnce): Promise<Replay> {
  return readReplayLinkWith(packNamed, link, run);
}

/** Does the work of `readReplayLink`. `findPack` is asked for a pack that the link names and doesn't carry. */
export async function readReplayLinkWith(
  findPack: (name: string) => Pack | Promise<Pack>,
  link: string,
  run: Runner,
): Promise<Replay> {
  const text = link.slice(link.indexOf(LINK_MARK) + LINK_MARK.length);
  const bytes = await fromLinkText(text, MAX_REPLAY_BYTES, NAMING_VERSION).catch(
    (error: unknown) => {
      throw error instanceof BadLink ? new BadReplay(error.fault, error.message) : error;
    },
  );
  const headEnd = bytes.indexOf(NEWLINE);
  const { value } = parse(new TextDecoder().decode(bytes.subarray(0, Math.max(0, headEnd))));
  if (!Array.isArray(value)) throw damaged('The link holds something else.');
  checkVersion(value[0]);
  const { phase, level, score, lives, remaining, positions, customLevel, ...head } =
    Object.fromEntries<unknown>(HEAD.map((name, index) => [name, value[index] ?? undefined]));
  const pack: unknown = value[HEAD.length] ?? undefined;
  const reading = readingStored({
    ...head,
    format: FORMAT,
    level: customLevel,
    pack: typeof pack === 'string' ? await findPack(pack) : pack,
    targets: value[HEAD.length + 1],
    result: { phase, level, score, lives, remaining, positions },
    inputs: inputsFromBytes(bytes.subarray(headEnd + 1)),
  });
  return run(reading);
}

function packNamed(name: string): Pack | Promise<Pack> {
  return isDate(name) ? dailyPack(name) : campaignNamed(name);
}
