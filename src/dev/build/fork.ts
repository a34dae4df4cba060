import { build } from 'esbuild';
import { listProblems, type Site, siteProblems } from '../../formats/site';
import { IN_MEMORY } from './files';
import type * as Exports from './fork-exports';
import { levelFileProblems } from './level-files';
import { spriteStyles } from './sprites';
import { themeStyles } from './theme';

export type Sources = typeof Exports;

/** A fork's settings, and the CSS that is made from them. */
export interface Fork {
  readonly site: Site;
  /** The CSS for the fork's colours and pictures. It goes after the game's stylesheets. */
  readonly css: string;
}

/** Reads and checks the settings afresh, so that `npm start` follows edits to them. */
export async function readFork(): Promise<Fork> {
  const { outputFiles } = await build({
    ...IN_MEMORY,
    entryPoints: ['src/dev/build/fork-exports.ts'],
    format: 'iife',
    globalName: 'sources',
  });
  const sources = run(outputFiles[0].text);
  const { site, ruleSetMazes, RULE_SETS } = sources;
  const ids = RULE_SETS.map(({ id }) => id);
  const problems = [
    ...siteProblems(site, ids).map((problem) => `src/site.ts: ${problem}`),
    ...listProblems(ruleSetMazes, ids).map((problem) => `src/levels/lists.ts: ${problem}`),
  ];
  if (problems.length === 0) problems.push(...levelFileProblems(sources));
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return { site, css: themeStyles(site) + spriteStyles(sources) };
}

function run(script: string): Sources {
  try {
    return new Function(`${script}; return sources;`)();
  } catch (error) {
    // esbuild heads each file's code with its path. The function adds two lines above the script.
    const line = Number(/<anonymous>:(\d+)/.exec((error as Error).stack ?? '')?.[1]) - 2;
    const before = script.split('\n').slice(0, line).join('\n');
    const file = before.match(/(?<=^ *\/\/ )src\/.*/gm)?.at(-1) ?? 'src/site.ts or src/levels/';
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
  }
}
