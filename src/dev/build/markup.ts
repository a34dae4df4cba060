import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** Imports an .html file as text, without its indentation. esbuild minifies only scripts and styles. */
export const markupPlugin: Plugin = {
  name: 'markup',
  setup({ onLoad }) {
    onLoad({ filter: /\.html$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/\s*\n\s*/g, '\n'),
      loader: 'text',
    }));
  },
};
