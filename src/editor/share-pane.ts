import type { Level } from '../engine/level';
import { Component } from '../play/dom';
import { copyText, download, linkTo } from '../ui/share';
import { levelFileName, levelJson, levelSource } from '../formats/level-export';
import { levelHash } from '../formats/game-link';
import { describeFirstError } from '../maze/problem';
import type { Draft } from './draft';
import markup from './share-pane.html';

/** The export buttons. A link needs a playable level; a file may hold an unfinished drawing. */
export class SharePane extends Component {
  private readonly linkField = this.part<HTMLInputElement>('level-link');

  constructor(draft: () => Draft, ifPlayable: (use: (level: Level) => void) => void) {
    super(markup);
    const save = (extension: string, write: (level: Level) => string, advice = ''): void => {
      const { level, hasBrokenText, reading } = draft();
      if (hasBrokenText) {
        return this.remark(
          `Not saved: mend the text first, or the file would lack what you typed. ${describeFirstError(reading.problems)}`,
        );
      }
      const name = `${levelFileName(level)}.${extension}`;
      download(name, write(level));
      this.remark(`Saving ${name}. ${advice}`);
    };
    this.part('export-json').onclick = () => save('json', levelJson);
    this.part('export-source').onclick = () =>
      save('ts', levelSource, 'Put it in src/levels/, and list it in lists.ts there.');
    this.part('export-link').onclick = () => ifPlayable((level) => this.shareLink(level));
  }

  /** What was shared no longer matches a level that has changed. */
  forget(): void {
    this.remark('');
  }

  private async shareLink(level: Level): Promise<void> {
    const link = linkTo(await levelHash(level));
    const copied = await copyText(link);
    this.remark(copied ? 'Copied. The link holds the whole level.' : 'Copy the link from here:');
    Object.assign(this.linkField, { value: link, hidden: false });
    if (!copied) this.linkField.select();
  }

  private remark(text: string): void {
    this.part('export-remark').textContent = text;
    this.linkField.hidden = true;
  }
}
