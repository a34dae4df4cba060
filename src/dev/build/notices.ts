// Licences such as MIT ask that their notice goes with every copy of the code. Any built script may
// be copied alone, as embed.js is into an exported page, so each ends with the notices of what it holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { uniq } from 'lodash-es';

/** Matches the folder of the innermost package that a path is in. */
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)(?:[.-]|$)/i;

/** Returns the comment that ends one of esbuild's outputs. It is empty if no notice is due. */
export function noticesFor({ inputs, entryPoint }: Metafile['outputs'][string]): string {
  const bundled = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  const folders = uniq(bundled.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? [])).sort();
  const own = entryPoint?.endsWith('.ts') ? noticeTexts('.') : [];
  const notices = [...own, ...folders.map(packageNotice)];
  return notices.length > 0 ? `/*!\n${asComment(notices.join('\n\n---\n\n'))}\n*/\n` : '';
}

function packageNotice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = noticeTexts(folder);
  // A package that ships no such file has only the name of its licence to pass on.
  return [`${name} ${version}`, ...(texts.length > 0 ? texts : [`Licence: ${license}`])].join(
    '\n\n',
  );
}

function noticeTexts(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && NOTICE_FILE.test(file.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').trim());
}

function asComment(text: string): string {
  return text.replaceAll('\r', '').replaceAll('*/', '* /');
}
