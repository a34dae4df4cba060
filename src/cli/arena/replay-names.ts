import { basename, dirname, parse, resolve } from 'node:path';
import type { Entrant, Pair } from './entrants';

/** Two names of this length, at four bytes a letter, still fit a file's name. */
const MAX_LETTERS = 26;

/** Names each pair, such as `greedy-vs-builtin`. No two are the same, in any letter case. */
export function pairNames(pairs: readonly Pair[]): string[] {
  const [bots, ghosts] = [pairs.map((pair) => pair.bot), pairs.map((pair) => pair.ghosts)];
  const taken = new Set<string>();
  return pairs.map((pair) => {
    const plain = `${shortName(pair.bot, bots)}-vs-${shortName(pair.ghosts, ghosts)}`;
    let name = plain;
    for (let copy = 2; taken.has(folded(name)); copy++) name = `${plain}-${copy}`;
    taken.add(folded(name));
    return name;
  });
}

export function replayName(pairName: string, seed: number): string {
  return `${pairName}-seed-${seed}.json`;
}

/** The file's name without its extension. Its folder comes first if another file has that name. */
function shortName({ name, file }: Entrant, all: readonly Entrant[]): string {
  const stem = parse(name).name;
  const isShared = all.some((other) => other.file !== file && parse(other.name).name === stem);
  const words = isShared && file ? `${basename(dirname(resolve(name)))} ${stem}` : stem;
  const plain = words
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['module'];
  return [...plain.join('-')].slice(0, MAX_LETTERS).join('');
}

/** What a file system that ignores letter case takes a name for. */
function folded(name: string): string {
  return name.normalize('NFKD').toUpperCase();
}
