// Turns the pictures in styles/sprites/ into CSS.
import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { uniq } from 'lodash-es';
import { GHOST_ART } from '../../engine/art';
import { DRAWN_GHOSTS } from '../../engine/ghost-roles';
import { nearestName } from '../../formats/suggestion';
import type { Image } from '../../play/art/sprite';
import { ghostsWithId, type Names, spriteRules } from '../../play/art/sprite-rules';
import { namesIn } from './files';
import type { Sources } from './fork';
import { USES_SAMPLES } from './samples';

const FOLDER = 'styles/sprites';
/**
 * A picture must be small, because it goes inside the stylesheet. That is how the element and an
 * exported game get it too.
 */
const MAX_BYTES = 500_000;
/** A picture no wider than this is pixel art, which is enlarged without blurring. */
const PIXEL_ART_WIDTH = 32;

const PICTURE_NAME = /\.(png|svg|gif|webp|jpe?g)$/i;
/** Matches notes, and the files that editors and file managers leave behind. */
const IGNORED = /\.(md|txt|db|ini)$|~$/i;
/** These patterns tell a picture's type from its first bytes. */
const SIGNATURES = {
  png: /^\x89PNG/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  jpeg: /^\xff\xd8/,
  'svg+xml': /<svg[^>]*\sxmlns=/,
};

export function spriteStyles(sources: Sources): string {
  const rules = spriteRules(namesOf(sources));
  const names = [...rules.keys()];
  const files = new Map<string, string>();
  for (const file of USES_SAMPLES ? [] : namesIn(FOLDER)) {
    if (IGNORED.test(file) || statSync(`${FOLDER}/${file}`).isDirectory()) continue;
    const name = parse(file).name.toLowerCase();
    if (!PICTURE_NAME.test(file)) refuse(file, 'must be a PNG, SVG, GIF, WebP or JPEG file.');
    if (!rules.has(name)) refuse(file, `names no sprite. ${hintFor(name, names)}`);
    if (files.has(name)) refuse(file, `is for the same sprite as ${files.get(name)}. Keep one.`);
    files.set(name, file);
  }
  return [...rules]
    .map(([name, rule]) => {
      const file = files.get(name);
      return file ? rule({ frames: [readPicture(file)] }) : '';
    })
    .join('');
}

function namesOf({ RULE_SETS, TWISTS, site }: Sources): Names {
  const levels = [...RULE_SETS, ...Object.values(site.packs)].flatMap(({ levels }) => levels);
  const ghosts = [...RULE_SETS, ...levels].flatMap(({ ghosts }) => ghosts ?? []);
  const ids = uniq([
    ...DRAWN_GHOSTS,
    ...ghosts.map((ghost) => String(typeof ghost === 'string' ? ghost : ghost?.id)),
  ]);
  return {
    ghosts: ids.map((id) => [GHOST_ART + id.toLowerCase(), ghostsWithId(id)]),
    fruits: uniq(RULE_SETS.flatMap(({ fruit }) => fruit?.kinds ?? [])),
    twists: TWISTS,
  };
}

function hintFor(name: string, names: readonly string[]): string {
  const nearest = nearestName(name, names);
  return `${nearest ? `Did you mean "${nearest}"? ` : ''}The names are: ${names.join(', ')}.`;
}

function readPicture(file: string): Image {
  const path = `${FOLDER}/${file}`;
  if (statSync(path).size > MAX_BYTES) {
    refuse(file, `is over ${MAX_BYTES / 1000} kB. A picture 128 pixels wide is large enough.`);
  }
  const bytes = readFileSync(path);
  const text = bytes.toString('latin1');
  const [type] = Object.entries(SIGNATURES).find(([, start]) => start.test(text)) ?? [];
  if (!type) refuse(file, 'holds no picture that a browser can show. An SVG needs its xmlns.');
  return {
    url: `url(data:image/${type};base64,${bytes.toString('base64')})`,
    isPixelArt: widthOf(type, bytes) <= PIXEL_ART_WIDTH,
  };
}

/** Reads the width of a PNG or a GIF. Other types are never pixel art, so they count as endless. */
function widthOf(type: string, bytes: Buffer): number {
  if (bytes.length < 20) return Infinity;
  if (type === 'png') return bytes.readUInt32BE(16);
  return type === 'gif' ? bytes.readUInt16LE(6) : Infinity;
}

function refuse(file: string, reason: string): never {
  throw new Error(`${FOLDER}/${file} ${reason}`);
}
