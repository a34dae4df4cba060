import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { filesOf, type Files } from './files';
import type { Fork } from './fork';
import { findSounds, FOR_BROWSERS } from './site';

/** Builds embed.js: one classic script that holds <grid-chomp> with its styles and its sounds. */
export async function buildElement(fork: Fork): Promise<Files> {
  const css = await build({ ...FOR_BROWSERS, entryPoints: ['styles/element.css'] });
  // Browsers work out a sound's format from its bytes, so the URL needs no type.
  const sounds = [...findSounds()].map(([sound, name]) => [
    sound,
    `data:;base64,${readFileSync(`audio/${name}`, 'base64')}`,
  ]);
  const script = await build({
    ...FOR_BROWSERS,
    entryPoints: { embed: 'src/embed/element.ts' },
    format: 'iife',
    // A classic script is read in the encoding of whatever page loads it.
    charset: 'ascii',
    define: {
      ELEMENT_CSS: JSON.stringify(css.outputFiles[0].text + fork.css),
      AUDIO_FILES: JSON.stringify(Object.fromEntries(sounds)),
    },
  });
  return filesOf(script);
}
