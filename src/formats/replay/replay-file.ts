import type { Recording } from '../../engine/recording';
import { isObject } from '../checks';
import { parseJson } from '../json';
import { NOT_TEXT } from '../text';
import { BadReplay, checkSize, damaged } from './faults';
import { makeReplay } from './make-replay';
import type { Replay } from './replay';
import { FORMAT, readingStored, toStored } from './stored-replay';
import { atOnce, type Work } from '../work';

/** The text of a replay file, with one input a line. Throws `BadReplay` past the limits. */
export function replayText(recording: Recording): string {
  return textOf(makeReplay(recording));
}

/** As `replayText`, for a game whose result is known. */
export function textOf(replay: Replay): string {
  const { inputs, ...head } = toStored(replay);
  const lines = inputs.map((input) => `\n    ${JSON.stringify(input)}`).join(',');
  const text = JSON.stringify({ ...head, inputs: [] }, null, 2);
  return `${text.slice(0, text.lastIndexOf(']'))}${lines}\n  ]\n}\n`;
}

/** Throws `BadReplay`. */
export function readReplayText(text: string): Replay {
  return atOnce(readingReplayText(text));
}

/** As `readReplayText`, in steps. */
export function* readingReplayText(text: string): Work<Replay> {
  checkSize({ bytes: text.length });
  if (text.includes('\0')) throw new BadReplay('not-a-replay', NOT_TEXT);
  const json = text.replace(/^\ufeff/, '');
  if (json.trim() === '') throw new BadReplay('cut-off', 'The replay is cut off: it is empty.');
  if (!json.trimStart().startsWith('{')) throw notAReplay();
  const { value, problems } = parseJson(json);
  if (problems.length > 0) {
    if (!hasOpenBraces(json)) throw damaged(problems[0].message);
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
