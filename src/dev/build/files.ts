// These are the helpers that the parts of the build share. All paths start at the project's root.
import { existsSync, readdirSync } from 'node:fs';
import { parse, relative, sep } from 'node:path';
import type { BuildOptions, BuildResult, Plugin } from 'esbuild';
import { noticesFor } from './notices';
import { samplesPlugin, USES_SAMPLES } from './samples';

/** Built files in memory: each one's path, with forward slashes, and its contents. */
export type Files = Map<string, Uint8Array>;

const AUDIO_NAME = /\.(wav|mp3|ogg|oga|opus|m4a|mp4|aac|flac|webm|weba|aiff?|caf)$/i;

/** Tells the reader of levels which sounds this copy has. */
const soundsPlugin: Plugin = {
  name: 'sounds',
  setup({ onLoad }) {
    onLoad({ filter: /added-sounds\.ts$/ }, () => {
      const names = soundFiles().map((name) => parse(name).name);
      return { contents: `export const ADDED_SOUNDS = ${JSON.stringify(names)};` };
    });
  },
};

/** The esbuild options of every bundle. Nothing is written until the whole build has succeeded. */
export const IN_MEMORY = {
  absWorkingDir: process.cwd(),
  outdir: '.',
  bundle: true,
  format: 'esm',
  write: false,
  metafile: true,
  plugins: USES_SAMPLES ? [soundsPlugin, samplesPlugin] : [soundsPlugin],
} satisfies BuildOptions;

/**
 * Returns the files that esbuild made, and ends each with the licence notices of the code in it.
 */
export function filesOf({ outputFiles = [], metafile }: BuildResult<{ metafile: true }>): Files {
  const nameOf = (path: string): string => relative('.', path).replaceAll(sep, '/');
  return new Map(
    outputFiles.map(({ path, contents }) => {
      const name = nameOf(path);
      return [name, Buffer.concat([contents, Buffer.from(noticesFor(metafile.outputs[name]))])];
    }),
  );
}

export function editFile(files: Files, name: string, edit: (text: string) => string): Files {
  return files.set(name, Buffer.from(edit(new TextDecoder().decode(files.get(name)))));
}

export function editPage(site: Files, edit: (html: string) => string): Files {
  return editFile(site, 'index.html', edit);
}

/** Lists a folder's files in order, without the hidden ones. A missing folder has none. */
export function namesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !name.startsWith('.')).sort();
}

export function soundFiles(): string[] {
  return namesIn('audio').filter((name) => AUDIO_NAME.test(name));
}
