import type { Recording } from '../../engine/recording';
import { isObject } from '../checks';
import { parseJson } from '../json';
import { NOT_TEXT } from '../text';
import { BadReplay, checkSize, damaged } from './faults';
import { makeReplay } from './make-replay';
import type { Replay } from './replay';
import { FORMAT, fromStored, toStored } from './stored-replay';

/** The text of a replay file, with one input a line. Throws `BadReplay` past the limits. */
export function replayText(recording: Recording): string {
  const { inputs, ...head } = toStored(makeReplay(recording));
  const lines = inputs.map((input) => `\n    ${JSON.stringify(input)}`).join(',');
  const text = JSON.stringify({ ...head, inputs: [] }, null, 2);
  return `${text.slice(0, text.lastIndexOf(']'))}${lines}\n  ]\n}\n`;
}

/** Throws `BadReplay`. */
export function readReplayText(text: string): Replay {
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
  return fromStored(value);
}

function hasOpenBraces(json: string): boolean {
  const unquoted = json.replace(/\\./g, '').replace(/"[^"\n]*"?/g, '');
  return unquoted.replaceAll('}', '').length > unquoted.replaceAll('{', '').length;
}

function notAReplay(): BadReplay {
  const message = `This is not a Gridchomp replay, or its start is damaged. A replay is a link with #replay=, or JSON that starts with { "format": "${FORMAT}".`;
  return new BadReplay('not-a-replay', message);
}
