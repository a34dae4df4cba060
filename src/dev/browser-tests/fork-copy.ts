import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { merge } from 'lodash-es';
import { readSite } from '../../server/http/site';
import { site as sample } from '../testing/samples/site';
import { CHECKOUT, useProjectCopy } from './project-copy';

/** With this environment, a build takes the project's own mazes, settings and pictures. */
export const WITHOUT_SAMPLES = { ...process.env, GRIDCHOMP_SAMPLES: '' };

export const HALL = {
  name: 'Hall',
  map: ['#########', '#P....Fo#', '#.#####.#', '#......G#', '#########'],
};

/** Copies the project without its shipped mazes, so that a test can make a fork of it. */
export function useFork() {
  const { project, serve } = useProjectCopy(WITHOUT_SAMPLES);
  const remove = (path: string) => rmSync(join(project, path), { recursive: true, force: true });

  /** Saves a file as many editors do, by writing a new file and renaming it over the old one. */
  function save(file: string, content: string | Uint8Array) {
    const path = join(project, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}~`, content);
    renameSync(`${path}~`, path);
  }

  /** Writes src/levels/lists.ts. Each maze is a level, or the name of a file that exports one. */
  function setMazes(lists: Record<string, (object | string)[]>) {
    const named = Object.values(lists).flatMap((list) =>
      list.filter((it) => typeof it === 'string'),
    );
    const source = (maze) => (typeof maze === 'string' ? maze : JSON.stringify(maze));
    const entries = Object.entries(lists).map(([id, list]) => `${id}: [${list.map(source)}]`);
    const imports = named.map((name) => `import { ${name} } from './${name}';\n`).join('');
    save('src/levels/lists.ts', `${imports}export const ruleSetMazes = { ${entries} };`);
  }

  /**
   * Writes src/site.ts as the sample site with some changes. Its first pack has the classic mazes.
   */
  function setSite(changes: object) {
    const { title, storageName, colors } = sample;
    const settings = JSON.stringify(merge({}, { title, storageName, colors }, changes));
    const source = `import { ruleSetMazes } from './levels/lists';
      export const site = ${settings};
      site.packs = { mine: { levels: ruleSetMazes.classic }, ...site.packs };`;
    save('src/site.ts', source);
  }

  const node = (...args: string[]) =>
    spawnSync(process.execPath, args, { cwd: project, env: WITHOUT_SAMPLES, encoding: 'utf8' });

  /** Builds the fork and returns its site. If the build fails, this throws what it printed. */
  function build() {
    const { status, stderr } = node('build.mjs');
    if (status !== 0) throw new Error(stderr);
    return readSite(join(project, 'dist/site'));
  }

  symlinkSync(join(CHECKOUT, 'node_modules'), join(project, 'node_modules'), 'junction');
  ['src/levels', 'styles/sprites'].forEach(remove);
  setMazes({ classic: [HALL] });
  setSite({});
  const start = () => serve(process.execPath, [join(project, 'build.mjs'), '--serve']);
  return { project, save, remove, setMazes, setSite, node, build, start };
}
