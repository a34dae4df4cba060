import type { Recording } from '../../engine/recording';
import { isObject } from '../checks';
import { parse, slipProblem } from '../parse';
import { NOT_TEXT, withoutFence } from '../text';
import { BadReplay, checkSize, damaged } from './faults';
import { makeReplay } from './make-replay';
import type { Replay } from './replay';
import { FORMAT, readingStored, toStored } from './stored-replay';
import { atOnce, type Work } from '../work';

/** Writes a replay file, with one input or target on each line. Throws `BadReplay` if the game is past the limits. */
export function replayText(recording: Recording): string {
  return textOf(makeReplay(recording));
}

/** Writes the replay file of a game whose result is already known. */
export function textOf(replay: Replay): string {
  const { inputs, targets, ...head } = toStored(replay);
  const fields = [
    JSON.stringify(head, null, 2).slice(0, -'\n}'.length),
    listText('inputs', inputs),
    ...(targets ? [listText('targets', targets)] : []),
  ];
  return `${fields.join(',\n')}\n}\n`;
}

function listText(name: string, entries: readonly unknown[]): string {
  const lines = entries.map((entry) => `\n    ${JSON.stringify(entry)}`).join(',');
  return `  "${name}": [${lines}\n  ]`;
}

/** Whether a text says that it is a replay file. It may still be damaged. */
export function isReplayFile(text: string): boolean {
  return /"format"\s*:\s*"gridchomp-replay"/.test(text);
}

/** Reads the text of a replay file, or throws `BadReplay`. */
export function readReplayText(text: string): Replay {
  return atOnce(readingReplayText(text));
}

/** Does the work of `readReplayText` in steps. */
export function* readingReplayText(text: string): Work<Replay> {
  checkSize({ bytes: text.length });
  if (text.includes('\0')) throw new BadReplay('not-a-replay', NOT_TEXT);
  const json = withoutFence(text);
  if (json.trim() === '') throw new BadReplay('cut-off', 'The replay is cut off: it is empty.');
  if (!json.trimStart().startsWith('{')) throw notAReplay();
  const { value, slip } = parse(json);
  if (slip) {
    if (!hasOpenBraces(json)) throw damaged(slipProblem(slip).message);
    throw new BadReplay('cut-off', 'The replay is cut off: the end of the file is missing.');
  }
  if (!isObject(value) || (value.format !== FORMAT && !('inputs' in value))) throw notAReplay();
  return yield* readingStored(value);
}

function hasOpenBraces(json: string): boolean {
  const unquoted = json.replace(/\\./g, '').replace(/"[^"\n]*"?/g, '');
  return unquoted.replaceAll('}', '').length > unquoted.replaceAll('{', '').length;
}

function notAReplay(): BadReplay {
  const message = `This is not a Gridchomp replay, or its start is damaged. A replay is a link with #replay=, or JSON that starts with { "format": "${FORMAT}".`;
  return new BadReplay('not-a-replay', message);
}
