import type { Level } from '../../../engine/level';
import type { Pack } from '../../../engine/pack';
import { levelHash, packHash } from '../../../formats/game-link';
import { levelFileName, levelJson, levelSource } from '../../../formats/level-export';
import { levelLabel } from '../../../formats/pack';
import { packFileName, packJson, packSource } from '../../../formats/pack-export';
import { elementCode, gamePage } from '../../../formats/page-export';
import { describeFirstError } from '../../../maze/problem';
import { Component } from '../../../play/dom';
import { copyText, download, linkTo } from '../../ui/share';
import { type DraftPack, gameOf, pastLimits, readContents } from '../draft/draft-pack';
import type { Draft } from '../draft/draft';
import markup from './share-pane.html';
import { hasBrokenText, readVersion } from '../draft/draft-level';

type Game = Level | Pack;

const EMBED_SCRIPT = './embed.js';
/** Some chat programs cut off a longer link. */
const SAFE_LINK_LENGTH = 2000;

/** The export buttons. What is to be played must be playable; .json and .ts may hold an unfinished drawing. */
export class SharePane extends Component {
  private readonly linkField = this.part<HTMLInputElement>('level-link');
  private readonly codeField = this.part<HTMLTextAreaElement>('element-code');
  private readonly onlyThis = this.part<HTMLInputElement>('export-one');

  /** `showErrors` points at the first error of the level on show. */
  constructor(
    private readonly draft: () => Draft,
    private readonly showErrors: () => void,
  ) {
    super(markup);
    const { part } = this;
    part('export-link').onclick = () => this.ifPlayable((game) => this.shareLink(game));
    part('export-page').onclick = () => this.ifPlayable((game) => this.savePage(game));
    part('export-element').onclick = () => this.ifPlayable((game) => this.shareElement(game));
    part('export-json').onclick = () =>
      this.ifWhole((game) =>
        this.save(game, 'json', 'levels' in game ? packJson(game) : levelJson(game)),
      );
    part('export-source').onclick = () =>
      this.ifWhole((game) => {
        const [text, advice] =
          'levels' in game
            ? [packSource(game), 'add it to the packs in src/site.ts']
            : [levelSource(game), 'add it to a pack there'];
        this.save(game, 'ts', text, `Put it in src/levels/, and ${advice}.`);
      });
    this.onlyThis.onchange = () => this.remark('');
  }

  /** What was shared no longer matches a draft that has changed. */
  show(): void {
    this.remark('');
    const isLone = (this.part('export-scope').hidden = !this.draft().contents.pack);
    if (isLone) this.onlyThis.checked = false;
  }

  private get contents(): DraftPack {
    const { contents, version } = this.draft();
    return this.onlyThis.checked ? { levels: [version] } : contents;
  }

  private ifPlayable(use: (game: Game) => unknown): void {
    const { pack, problems } = readContents(this.contents);
    if (pack) return void use(this.contents.pack ? pack : pack.levels[0]);
    const [{ level }] = problems;
    if (level) this.draft().select(level - 1);
    if (level || !this.contents.pack) this.showErrors();
    this.remark(`Not shared. ${describeFirstError(problems)}`);
  }

  private ifWhole(use: (game: Game) => void): void {
    const { contents } = this;
    const { pack, levels } = contents;
    const at = levels.findIndex(hasBrokenText);
    if (at >= 0) {
      const text = pack ? `the text of ${levelLabel(levels[at].level, at)}` : 'the text';
      const cause = describeFirstError(readVersion(levels[at]).problems);
      return this.remark(
        `Not saved: the file would lack what you typed, so first mend ${text}. ${cause}`,
      );
    }
    const excess = pack && pastLimits(contents);
    if (excess) this.remark(`Not saved. ${excess}`);
    else use(pack ? gameOf(contents) : levels[0].level);
  }

  private save(game: Game, extension: string, text: string, advice = ''): void {
    const name = `${'levels' in game ? packFileName(game) : levelFileName(game)}.${extension}`;
    download(name, text);
    this.remark(`Saving ${name}. ${advice}`);
  }

  private async savePage(game: Game): Promise<void> {
    const script = await fetchText(EMBED_SCRIPT);
    if (script === null) {
      return this.remark(
        "Not saved: the site's embed.js, which goes into the file, didn't load. Check the connection.",
      );
    }
    this.save(game, 'html', gamePage(game, script), 'It plays from disk, and needs no other file.');
  }

  private async shareLink(game: Game): Promise<void> {
    const link = linkTo('levels' in game ? packHash(game) : levelHash(game));
    const copied = await copyText(link);
    const advice =
      link.length > SAFE_LINK_LENGTH
        ? `The link has ${link.length} characters, and some chat programs cut off one so long. The .html file is safer.`
        : `The link holds the whole ${'levels' in game ? 'pack' : 'level'}.`;
    this.showCopy(link, copied, this.linkField, advice);
  }

  private async shareElement(game: Game): Promise<void> {
    const code = elementCode(game, new URL(EMBED_SCRIPT, location.href).href);
    this.showCopy(
      code,
      await copyText(code),
      this.codeField,
      "Paste it into a page's HTML. It loads its script from this site.",
    );
  }

  private showCopy(
    text: string,
    copied: boolean,
    field: HTMLInputElement | HTMLTextAreaElement,
    advice: string,
  ): void {
    this.remark(`${copied ? 'Copied.' : 'Copy it from here.'} ${advice}`);
    Object.assign(field, { value: text, hidden: false });
    field.scrollIntoView({ block: 'nearest' });
    if (!copied) field.select();
  }

  private remark(text: string): void {
    const remark = this.part('export-remark');
    remark.textContent = text;
    this.linkField.hidden = this.codeField.hidden = true;
    if (text) remark.scrollIntoView({ block: 'nearest' });
  }
}

/** Null if it doesn't load, or the host answers with a page in its place. */
async function fetchText(url: string): Promise<string | null> {
  try {
    const response = await fetch(url);
    const isPage = response.headers.get('content-type')?.includes('html');
    return response.ok && !isPage ? await response.text() : null;
  } catch {
    return null;
  }
}
