import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { filesOf, type Files } from './files';
import type { Fork } from './fork';
import { findSounds, FOR_BROWSERS } from './site';
import { elementDefaults } from './theme';

/** Builds embed.js: one classic script that holds <grid-chomp> with its styles and its sounds. */
export async function buildElement(fork: Fork): Promise<Files> {
  const css = await build({ ...FOR_BROWSERS, entryPoints: ['styles/element.css'] });
  // The sounds are gzipped, because an exported game is sent as a file that nothing else
  // compresses.
  const sounds = [...findSounds()].map(([sound, name]) => [
    sound,
    `data:application/gzip;base64,${gzipSync(readFileSync(`audio/${name}`)).toString('base64')}`,
  ]);
  const script = await build({
    ...FOR_BROWSERS,
    entryPoints: { embed: 'src/embed/element.ts' },
    format: 'iife',
    // A classic script is read in the encoding of whatever page loads it.
    charset: 'ascii',
    define: {
      ELEMENT_CSS: JSON.stringify(css.outputFiles[0].text + elementDefaults(fork.site) + fork.css),
      AUDIO_FILES: JSON.stringify(Object.fromEntries(sounds)),
    },
  });
  return filesOf(script);
}
