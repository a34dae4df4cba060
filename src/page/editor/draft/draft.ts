import { isEqual, omit } from 'lodash-es';
import { picturesIn } from '../../../engine/art';
import { firstCharacters } from '../../../formats/characters';
import { type LevelReading, readLevelObject } from '../../../formats/level';
import { mapSource } from '../../../formats/game-export';
import { isOwnText } from '../../../import/is-own-text';
import { readOwnGame } from '../../../formats/own-text';
import { asPackReading, type PackReading } from '../../../formats/pack';
import { MAX_NAME_LENGTH } from '../../../formats/settings';
import type { ImportedLevel, ReadOptions } from '../../../import/read-level';
import { problem } from '../../../maze/problem';
import { myLevels } from '../../storage/my-levels';
import { ghostsInPlay } from '../cast/ghosts-in-play';
import { withDrawing } from '../cast/painted-ghosts';
import { adopt, type Piece, withMazes } from './adopt';
import { withLegendText } from './legend-text';
import {
  asPack,
  type DraftPack,
  contentsOfSaved,
  packContents,
  packIn,
  type PackSettings,
  pastLimits,
  readContents,
  TOO_MANY_TILES,
  tooManyEntries,
  withLevels,
} from './draft-pack';
import { blankMap, type Rows } from '../map/drawing';
import { withEdits } from './form-edits';
import { withKeysApart, withoutIdleColors } from './palette-edits';
import { apartFrom } from './pixels';
import { StoredDraft } from './stored-draft';
import {
  hasBrokenText,
  readSource,
  readVersion,
  type Settings,
  type DraftLevel,
  type Move,
  withSettings,
  withSource,
} from './draft-level';

/**
 * A level or a pack being edited, and the edits that can be made to it. The text, the picture and
 * the forms are all views of it.
 */
export class Draft extends StoredDraft {
  /** Called in place of a change to the picture that would lose the text. See `hasBrokenText`. */
  onTextInTheWay = (): void => undefined;
  /** Called in place of a change that would take a pack past its limits. */
  onRefusal: (reason: string) => void = () => undefined;
  /** Called after a change that has done more than was asked for. */
  onNotice: (notice: string) => void = () => undefined;
  /** Called in place of taking a pack's text into another pack. Answer it with `replacePack` or `addPack`. */
  onPackTyped: (typed: DraftPack) => void = () => undefined;

  static open(id: string): Draft | null {
    const saved = myLevels.get()[id];
    return saved ? Object.assign(new Draft(contentsOfSaved(saved), id), { saved }) : null;
  }

  /** Whether the text has a mistake that the picture and the form can't show. */
  get hasBrokenText(): boolean {
    return hasBrokenText(this.version);
  }

  /** The text pane's text: what was typed, or else the map as an array. */
  get text(): string {
    const { source, level } = this.version;
    return source && (!source.options || this.hasBrokenText) ? source.text : mapSource(level.map);
  }

  /** How an imported map was read. This is null once the map has been drawn on or typed over. */
  get imported(): { reading: ImportedLevel; options: ReadOptions } | null {
    const { source } = this.version;
    if (!source || !(source.options || readSource(source).legend)) return null;
    return { reading: readSource(source), options: source.options ?? {} };
  }

  get reading(): LevelReading {
    const { source, level } = this.version;
    const reading = readVersion(this.version);
    const typed = this.contents.pack && source && readSource(source).settings?.rules;
    if (!typed || typed === level.rules) return reading;
    const message = `The pack's rule set applies to every level, so "${typed}" in the text is ignored.`;
    return {
      ...reading,
      problems: [...reading.problems, problem('warning', 'ignored-rules', message)],
    };
  }

  /** Changes the map. `move` says where each cell of the old drawing is in the new one. */
  draw(map: Rows, gesture?: unknown, move?: Move): void {
    const before = this.played;
    if (!move && isEqual(map, before.map)) return;
    this.repaintLevel((version) => withDrawing(version, map, move), gesture);
    if (!ghostsInPlay(before).areAsPainted && ghostsInPlay(this.played).areAsPainted) {
      this.onNotice(
        'From now on, the ghosts that are painted in this maze are the ghosts that play.',
      );
    }
  }

  /** Makes an edit that may change the map on show, unless that would lose its text. */
  repaintLevel(edit: (version: DraftLevel) => DraftLevel, gesture?: unknown): void {
    if (this.hasBrokenText) return this.onTextInTheWay();
    const version = edit(this.version);
    if (!isEqual(version.level, this.level)) this.change(version, gesture);
  }

  /** Makes an edit that may change every map, unless that would lose the text of the one on show. */
  repaint(edit: (contents: DraftPack) => DraftPack): void {
    if (this.hasBrokenText) this.onTextInTheWay();
    else this.apply(edit(this.contents));
  }

  /** Takes a change to the legend, the cast or the pictures. Returns false if it is null, or passes a limit. */
  apply(changed: DraftPack | null, gesture?: unknown): boolean {
    const contents = changed && withoutIdleColors(this.contents, changed);
    if (!this.fits(contents)) return false;
    if (!isEqual(contents, this.contents)) this.record(contents, this.index, gesture);
    return true;
  }

  /** Adds the tiles and the ghosts that a piece needs, and gives it in this maze's symbols. Gives null if it can't. */
  adopt(piece: Piece, gesture: unknown): Rows | null {
    if (this.hasBrokenText) {
      this.onTextInTheWay();
      return null;
    }
    const adoption = adopt(this.contents, this.index, piece);
    return this.apply(adoption && adoption.contents, gesture) && adoption ? adoption.map : null;
  }

  /** Takes the text of the legend, the cast and the pictures. */
  typeLegend(text: string, gesture?: unknown): void {
    super.record(withLegendText(this.contents, this.index, text), this.index, gesture);
  }

  /** Discards what was typed in that text since it last had no mistake. */
  dropLegendText(): void {
    this.change(omit(this.version, 'legendText'));
  }

  /** A setting given as undefined goes back to the rule set's. */
  set(settings: Settings, gesture?: unknown): void {
    const version = withSettings(this.version, settings);
    if (version !== this.version) this.change(version, gesture);
  }

  /** Takes the text of the pane. It is read strictly, unless it is an import that is still being mended. */
  type(text: string, gesture?: unknown): void {
    const options =
      this.hasBrokenText && !isOwnText(text) ? this.version.source?.options : undefined;
    const version = withSource(this.version, text, options);
    const typed = !options && hasBrokenText(version) ? packIn(readOwnGame(text)) : null;
    if (typed && this.contents.pack) this.onPackTyped(typed);
    else if (!typed || !this.replacePack(typed)) this.change(version, gesture);
  }

  /** Puts a typed pack in place of all that the draft holds. Returns false if it is past the limits. */
  replacePack({ pack, levels }: DraftPack): boolean {
    // What was set in the form while the pack's text was being mended stays, on its first maze.
    const edited = (this.isMendingPack && this.version.source?.edited) || [];
    const first = withSettings(levels[0], withEdits(levels[0].level, this.level, edited));
    const settings = edited.includes('rules') ? { ...pack, rules: this.level.rules } : { ...pack };
    const index = Math.min(this.index, levels.length - 1);
    return this.grow(packContents(settings, levels.with(0, first)), index);
  }

  /** Adds a typed pack's mazes at the end. The maze whose pane it was typed in stays. */
  addPack({ levels: added }: DraftPack): void {
    const { contents, index, version } = this;
    const kept = contents.levels.with(
      index,
      this.isMendingPack ? omit(version, 'source') : version,
    );
    this.grow(withMazes({ ...contents, levels: kept }, added, kept.length), kept.length);
  }

  /** Reads an imported map again, with another legend or width. */
  reimport(options: ReadOptions): void {
    const { source } = this.version;
    if (source) this.fill(source.text, options);
  }

  /**
   * Gives the level on show the map in a text. With `options` the text is someone else's format.
   * Returns false if its tiles and ghosts don't fit in the pack.
   */
  fill(text: string, options?: ReadOptions): boolean {
    const { version, level, contents, index } = this;
    // A blank grid's empty list of ghosts is no choice of the designer's, so the new map isn't held to it.
    const isBlank = isEqual(level.map, blankMap(level.map[0].length, level.map.length));
    const isUnlisted = isBlank && level.ghosts?.length === 0;
    const base = isUnlisted ? withSettings(version, { ghosts: undefined }) : version;
    const filled = withSource(base, text, options);
    const brought = readSource({ text, options }).settings ?? {};
    const hasEntries = (brought.legend ?? brought.cast) || picturesIn(brought).length > 0;
    if (contents.pack && hasEntries && readVersion(filled).level) {
      // Its tiles and ghosts join the pack's. Left in the maze, they would hide those with the same symbols.
      const others = { ...contents, levels: contents.levels.toSpliced(index, 1) };
      const guest = { ...filled, level: apartFrom(filled.level, contents.pack.palette) };
      return this.grow(withMazes(others, [guest], index), index);
    }
    const mayHavePictures = hasEntries || hasBrokenText(filled);
    this.change(contents.pack && mayHavePictures ? { ...filled, keysMayClash: true } : filled);
    return true;
  }

  /** Discards the typed text, and keeps the picture and the form as they are. */
  dropText(): void {
    this.change(omit(this.version, 'source'));
  }

  /** Adds levels, at the end unless told otherwise, and shows the first. Returns false if they don't fit. */
  add(added: readonly DraftLevel[], index = this.contents.levels.length): boolean {
    return this.grow(withMazes(this.contents, added, index), index);
  }

  duplicate(): void {
    const { name } = this.level;
    const copy = { name: name && firstCharacters(`${name} copy`, MAX_NAME_LENGTH) };
    const pack = asPack(this.contents);
    const index = this.index + 1;
    const levels = pack.levels.toSpliced(index, 0, withSettings(pack.levels[index - 1], copy));
    this.grow(withLevels(pack, levels), index);
  }

  /** Moves the level on show to another place. */
  move(to: number): void {
    const { contents, index, version } = this;
    if (to === index || !contents.levels[to]) return;
    this.record(
      withLevels(contents, contents.levels.toSpliced(index, 1).toSpliced(to, 0, version)),
      to,
    );
  }

  /** Removes the level on show, unless it is the only one. */
  remove(): void {
    const levels = this.contents.levels.toSpliced(this.index, 1);
    if (levels.length === 0) return;
    const left = withoutIdleColors(this.contents, withLevels(this.contents, levels));
    this.record(left, Math.min(this.index, levels.length - 1));
  }

  /** A lone level becomes a pack of one first. */
  setPack(settings: PackSettings, gesture?: unknown): void {
    const { pack, levels } = asPack(this.contents);
    const contents = packContents({ ...pack, ...settings }, levels);
    if (!isEqual(contents.pack, pack)) this.record(contents, this.index, gesture);
  }

  /** Any change may mend the legend's text, as erasing the last cell of a deleted row does. */
  protected override record(contents: DraftPack, index: number, gesture?: unknown): void {
    const typed = contents.levels[index].legendText;
    const retried = typed?.problems.length ? withLegendText(contents, index, typed.text) : contents;
    super.record(withKeysApart(retried), index, gesture);
  }

  private get isMendingPack(): boolean {
    return this.hasBrokenText && !readOwnGame(this.text).lone;
  }

  /** Takes a change that adds mazes. Returns false if they don't fit. */
  private grow(contents: DraftPack | null, index: number): boolean {
    if (!this.fits(contents, pastLimits)) return false;
    this.record(contents, index);
    return true;
  }

  /** Whether a change is within the limits. If it isn't, the designer is told why. Null means that the symbols ran out. */
  private fits(contents: DraftPack | null, otherLimits?: typeof pastLimits): contents is DraftPack {
    const excess = contents
      ? (otherLimits?.(contents) ?? tooManyEntries(contents))
      : TOO_MANY_TILES;
    if (excess) this.onRefusal(excess);
    return !excess;
  }

  private change(version: DraftLevel, gesture?: unknown): void {
    const { contents, index } = this;
    this.record(withLevels(contents, contents.levels.with(index, version)), index, gesture);
  }
}

/** Reads a stored draft in order to play it. */
export function readDraft(id: string): Pick<PackReading, 'pack' | 'problems'> {
  const draft = Draft.open(id);
  return draft ? readContents(draft.contents) : asPackReading(readLevelObject(undefined));
}
