import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Level } from '../../../engine/level';
import type { Pack } from '../../../engine/pack';
import { gameFileName, gameJson, gameSource } from '../../../formats/game-export';
import { gameHash } from '../../../formats/game-link';
import { levelLabel } from '../../../formats/pack';
import { elementCode, gamePage } from '../../../formats/page-export';
import { describeFirstError } from '../../../maze/problem';
import { fetchText } from '../../ui/fetch-text';
import { copyText, download, linkTo } from '../../ui/share';
import { alone, type DraftPack, gameOf, pastLimits, readContents } from '../draft/draft-pack';
import { hasUnfinishedText, readVersion } from '../draft/draft-level';
import { checkbox, whenChanged } from '../fields';
import type { Workspace } from '../workspace';
import { SAFE_LINK_LENGTH } from './link-size';

type Game = Level | Pack;

const EMBED_SCRIPT = './embed.js';

/** What came of the last press of a button, with the link or the embed code that it made. */
interface Outcome {
  readonly remark: string;
  readonly link?: string;
  readonly code?: string;
  readonly isCopied?: boolean;
}

/** The export buttons. What is to be played must be playable; .json and .ts may hold an unfinished drawing. */
export class SharePane {
  private outcome: Outcome = { remark: '' };
  private isOnlyThisMaze = false;

  constructor(private readonly workspace: Workspace) {}

  /** What was shared no longer matches a draft that has changed, so it is taken away. */
  follow(): void {
    this.outcome = { remark: '' };
    if (!this.workspace.draft.contents.pack) this.isOnlyThisMaze = false;
  }

  view(): TemplateResult {
    const { draft, panes, linkSize } = this.workspace;
    const { remark, link, code, isCopied } = this.outcome;
    const setScope = (isOnly = false): void => {
      this.isOnlyThisMaze = isOnly;
      this.remark('');
    };
    const scope = { value: this.isOnlyThisMaze, set: setScope };
    const reveal = whenChanged([this.outcome], (outcome) => {
      if (remark) outcome.scrollIntoView({ block: 'nearest' });
      if (!isCopied) outcome.querySelector<HTMLInputElement>('[readonly]:not([hidden])')?.select();
    });
    return html`<section ${ref(panes.share)}>
      <h2>Share</h2>
      ${linkSize.advice()}
      <div id="exports">
        ${button('link', 'Copy link', () => this.ifPlayable(this.shareLink), 'The whole game, with no server')}
        ${button('page', 'Save .html', () => this.ifPlayable(this.savePage), 'One file that plays from disk')}
        ${button('element', 'Copy embed code', () => this.ifPlayable(this.shareElement), 'To paste into your own page')}
        ${button('json', 'Save .json', () => this.ifWhole(this.saveJson), 'For this editor and the command')}
        ${button('source', 'Save .ts', () => this.ifWhole(this.saveSource), 'For src/levels/ in a fork')}
      </div>
      ${draft.contents.pack ? checkbox('Only this maze', scope, 'export-one') : nothing}
      <div id="export-outcome" ${reveal}>
        <p id="export-remark" class="hint" role="status" .textContent=${remark}></p>
        <input
          id="level-link"
          aria-label="The link"
          readonly
          ?hidden=${!link}
          .value=${link ?? ''}
        />
        <textarea
          id="element-code"
          aria-label="The embed code"
          rows="5"
          wrap="off"
          readonly
          ?hidden=${!code}
          .value=${code ?? ''}
        ></textarea>
      </div>
    </section>`;
  }

  private get contents(): DraftPack {
    const { contents, version } = this.workspace.draft;
    return this.isOnlyThisMaze ? alone(version) : contents;
  }

  private ifPlayable(use: (game: Game) => unknown): void {
    const { pack, problems } = readContents(this.contents);
    if (pack) return void use(this.contents.pack ? pack : pack.levels[0]);
    const [{ level }] = problems;
    if (level) this.workspace.draft.select(level - 1);
    if (level || !this.contents.pack) this.workspace.showErrors();
    this.remark(`Not shared. ${describeFirstError(problems)}`);
  }

  private ifWhole(use: (game: Game) => void): void {
    const { contents } = this;
    const { pack, levels } = contents;
    const at = levels.findIndex(hasUnfinishedText);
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
    const name = `${gameFileName(game)}.${extension}`;
    download(name, text);
    this.remark(`Saving ${name}. ${advice}`);
  }

  private readonly saveJson = (game: Game): void => this.save(game, 'json', gameJson(game));

  private readonly saveSource = (game: Game): void => {
    const list = 'levels' in game ? 'the packs in src/site.ts' : 'a pack there';
    this.save(game, 'ts', gameSource(game), `Put it in src/levels/, and add it to ${list}.`);
  };

  private readonly savePage = async (game: Game): Promise<void> => {
    const script = await fetchText(EMBED_SCRIPT);
    if (script === null) {
      return this.remark(
        "Not saved: the site's embed.js, which goes into the file, didn't load. Check the connection.",
      );
    }
    this.save(game, 'html', gamePage(game, script), 'It plays from disk, and needs no other file.');
  };

  private readonly shareLink = (game: Game): Promise<void> => {
    const link = linkTo(gameHash(game));
    const advice =
      link.length > SAFE_LINK_LENGTH
        ? `The link has ${link.length} characters, and some chat programs cut off one so long. The .html file is safer.`
        : `The link holds the whole ${'levels' in game ? 'pack' : 'level'}.`;
    return this.copy('link', link, advice);
  };

  private readonly shareElement = (game: Game): Promise<void> => {
    const code = elementCode(game, new URL(EMBED_SCRIPT, location.href).href);
    return this.copy(
      'code',
      code,
      "Paste it into a page's HTML. It loads its script from this site.",
    );
  };

  private async copy(kind: 'link' | 'code', text: string, advice: string): Promise<void> {
    const isCopied = await copyText(text);
    this.remark(`${isCopied ? 'Copied.' : 'Copy it from here.'} ${advice}`, {
      [kind]: text,
      isCopied,
    });
  }

  private remark(remark: string, copy?: Partial<Outcome>): void {
    this.outcome = { ...copy, remark };
    this.workspace.redraw();
  }
}

function button(name: string, label: string, press: () => void, hint: string): TemplateResult {
  return html`<button id="export-${name}" aria-describedby="export-${name}-hint" @click=${press}>
      ${label}
    </button>
    <span id="export-${name}-hint" class="hint">${hint}</span>`;
}
