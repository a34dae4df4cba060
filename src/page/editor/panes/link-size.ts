import { html, type TemplateResult } from 'lit-html';
import { sumBy } from 'lodash-es';
import type { Level } from '../../../engine/level';
import type { Pack } from '../../../engine/pack';
import { gameHash } from '../../../formats/game-link';
import { linkTo } from '../../ui/share';
import type { Background } from '../background';
import { type DraftPack, gameOf } from '../draft/draft-pack';

/** Some chat programs cut off a longer link. */
export const SAFE_LINK_LENGTH = 2000;
/** A game with more cells than this, or with more text in its settings, is measured by a worker. */
const MOST_AT_ONCE = 4000;

/** Measures a draft's link. It is asked only when the changes pause, so it never slows a stroke. */
export class LinkSize {
  /** The characters in the link when it was last measured. */
  length?: number;
  private wanted?: DraftPack;
  private isMeasuring = false;

  constructor(
    private readonly background: Background,
    private readonly redraw: () => void,
  ) {}

  get isLong(): boolean {
    return (this.length ?? 0) > SAFE_LINK_LENGTH;
  }

  measure(contents: DraftPack): void {
    if (contents === this.wanted) return;
    this.wanted = contents;
    if (isSmall(contents)) this.take(gameHash(sharedGame(contents)));
    else void this.sendNext();
  }

  /** The size in a few words, for the Share tab. */
  view(): TemplateResult {
    const { length, isLong } = this;
    const verdict = isLong ? 'too long for chat' : 'fits in a chat';
    return html`<small id="link-size" class=${isLong ? 'warning' : 'fine'} ?hidden=${!length}
      ><span>${length?.toLocaleString('en')} chars</span> <span>${verdict}</span></small
    >`;
  }

  /** The size in full, for the Share page. */
  advice(): TemplateResult {
    const [length, safe] = [this.length ?? 0, SAFE_LINK_LENGTH].map((n) => n.toLocaleString('en'));
    const advice = this.isLong
      ? `The game's link has ${length} characters. It works in any browser, but some chat programs cut off a link of over ${safe}. Send the .html file there, or use fewer or smaller drawings.`
      : `The game's link has ${length} characters. Chat programs carry up to ${safe}.`;
    return html`<p id="link-advice" class="hint" ?hidden=${!this.length}>${advice}</p>`;
  }

  private take(hash: string): void {
    this.length = linkTo(hash).length;
  }

  /** The worker gets one game at a time, so that no queue builds up. */
  private async sendNext(): Promise<void> {
    const { wanted } = this;
    if (this.isMeasuring || !wanted) return;
    this.isMeasuring = true;
    const game = sharedGame(wanted);
    const hash = await this.background.ask<string>({ linkOf: game });
    this.isMeasuring = false;
    if (wanted !== this.wanted) return this.sendNext();
    this.take(hash ?? gameHash(game));
    this.redraw();
  }
}

function sharedGame(contents: DraftPack): Level | Pack {
  return contents.pack ? gameOf(contents) : contents.levels[0].level;
}

function isSmall({ pack = {}, levels }: DraftPack): boolean {
  const cells = sumBy(levels, ({ level: { map } }) => map.length * map[0].length);
  const settings = [pack, ...levels.map(({ level }) => ({ ...level, map: [] }))];
  return cells <= MOST_AT_ONCE && JSON.stringify(settings).length <= MOST_AT_ONCE;
}
