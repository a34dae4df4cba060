import type { Level } from '../engine/level';
import { byId } from '../page/dom';
import { copyText, download } from '../page/handover';
import { levelFileName, levelJson, levelSource } from '../formats/level-export';
import { levelHash } from '../formats/level-link';

/** Wires the export buttons. A link needs a playable level; a file may hold unfinished work. */
export function offerSharing(
  drawn: () => Level,
  ifPlayable: (use: (level: Level) => void) => void,
): void {
  const save = (extension: string, text: string, advice = ''): void => {
    const name = `${levelFileName(drawn())}.${extension}`;
    download(name, text);
    remark(`Saving ${name}. ${advice}`);
  };
  byId('export-json').onclick = () => save('json', levelJson(drawn()));
  byId('export-source').onclick = () =>
    save('ts', levelSource(drawn()), 'Put it in src/levels/, and list it in lists.ts there.');

  byId('export-link').onclick = () => ifPlayable(shareLink);
}

async function shareLink(level: Level): Promise<void> {
  const field = byId<HTMLInputElement>('level-link');
  field.value = new URL(location.pathname + (await levelHash(level)), location.href).href;
  const copied = await copyText(field.value);
  remark(copied ? 'Copied. The link holds the whole level.' : 'Copy the link from here:');
  field.hidden = false;
  if (!copied) field.select();
}

/** What was shared no longer matches a level that has changed. */
export function forgetSharing(): void {
  remark('');
}

function remark(text: string): void {
  byId('export-remark').textContent = text;
  byId('level-link').hidden = true;
}
