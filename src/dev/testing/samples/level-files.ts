import { readFileSync } from 'node:fs';
import { coinSlot } from './fixtures/coin-slot';
import { menagerie } from './fixtures/menagerie';

/** Files as they are typed in src/levels/, each with the level that it exports. */
export const LEVEL_FILES = Object.entries({ 'coin-slot': coinSlot, menagerie }).map(
  ([name, level]) => ({
    name,
    level,
    text: readFileSync(`${__dirname}/fixtures/${name}.ts`, 'utf8'),
  }),
);
