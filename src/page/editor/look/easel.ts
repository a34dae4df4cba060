// One picture of the draft while it is being worked on, and the edits that can be made to it.
import { MAX_FRAMES } from '../../../formats/schema/limits';
import {
  type Frame,
  framesOf,
  NO_PIXEL,
  type Picture,
  type PixelColors,
} from '../../../maze/picture';
import type { Draft } from '../draft/draft';
import { type DraftLevel, type DrawnLevel, playedLevel } from '../draft/draft-level';
import { type DraftPack, TOO_MANY_COLORS } from '../draft/draft-pack';
import { type Home, withEntries } from '../draft/legend-edits';
import type { Rows } from '../map/drawing';
import { themedGhosts } from '../themes/themes';
import { blankFrame, evenRows, resized, sideOf } from './frames';
import { type Artwork, homeOf, withHome, withoutPicture, withPicture } from './picture-edits';
import { type Slot, slotsOf } from './slots';

export const SIDES = [8, 12, 16];

const isDrawn = (frame: Frame): frame is Rows => typeof frame !== 'string';

export class Easel {
  private wantedFrame = 0;
  /** These two apply to a picture that is yet to be made. */
  private wantedSide = SIDES[0];
  private wantedHome?: Home;
  private pose?: { version: DraftLevel; frame: number; level?: DrawnLevel };

  constructor(
    readonly draft: Draft,
    private readonly id: string,
  ) {}

  /** There is none once its tile or ghost is gone. */
  get slot(): Slot | undefined {
    return slotsOf(this.draft.played).find(({ id }) => id === this.id);
  }

  get picture(): Picture | undefined {
    return this.slot?.own ?? this.slot?.general;
  }

  get palette(): PixelColors {
    return this.draft.played.palette ?? {};
  }

  get frames(): readonly Frame[] {
    return this.picture ? framesOf(this.picture) : [];
  }

  /** The place of the frame on show, from 0. */
  get frame(): number {
    return Math.max(0, Math.min(this.wantedFrame, this.frames.length - 1));
  }

  set frame(index: number) {
    this.wantedFrame = index;
  }

  /** The pixels of the frame on show. An emoji has a blank grid. */
  get rows(): Rows {
    const frame = this.frames.at(this.frame);
    return frame && isDrawn(frame) ? evenRows(frame) : blankFrame(this.wantedSide);
  }

  get side(): number {
    return sideOf(this.rows);
  }

  get hasDrawing(): boolean {
    return this.frames.some(isDrawn);
  }

  /** The maze with the frame on show standing still in the picture's place. There is none for a first frame, which it shows anyway. */
  get posed(): DrawnLevel | undefined {
    const { draft, slot, frame, frames, palette } = this;
    if (!slot || frame === 0) return undefined;
    if (this.pose?.version !== draft.version || this.pose.frame !== frame) {
      const artwork = { picture: frames[frame], palette };
      const contents = withPicture(draft.contents, draft.index, slot.place, artwork, 'maze');
      const level = contents ? playedLevel(contents.levels[draft.index]) : undefined;
      this.pose = { version: draft.version, frame, level };
    }
    return this.pose.level;
  }

  get home(): Home {
    const { slot, draft } = this;
    const written = slot ? homeOf(draft.contents, draft.index, slot.place) : 'pack';
    return slot?.own ? written : (this.wantedHome ?? written);
  }

  moveHome(home: Home): void {
    const { draft } = this;
    this.wantedHome = home;
    if (this.slot?.own) this.apply(withHome(draft.contents, draft.index, this.id, home));
  }

  /** Replaces the frame on show. A first drawing replaces all of an emoji's frames. Returns false if it is refused. */
  draw(rows: Rows, palette = this.palette, gesture?: unknown): boolean {
    const isBlank = [...rows.join('')].every((pixel) => pixel === NO_PIXEL);
    if (isBlank && !this.hasDrawing) return true;
    const frames = this.hasDrawing ? this.frames.with(this.frame, rows) : [rows];
    return this.setFrames(frames, palette, gesture);
  }

  /** Replaces the frame on show if all are emoji, and otherwise the whole drawing. */
  pickEmoji(emoji: string): void {
    const { frames, hasDrawing } = this;
    const isOneOfMany = frames.length > 1 && !hasDrawing;
    const isSet = this.setFrames(isOneOfMany ? frames.with(this.frame, emoji) : [emoji]);
    if (isSet && hasDrawing) {
      this.draft.onNotice('The emoji replaced your drawing. Undo brings it back.');
    }
  }

  resize(side: number): void {
    this.wantedSide = side;
    if (!this.hasDrawing) return;
    this.setFrames(this.frames.map((one) => (isDrawn(one) ? resized(evenRows(one), side) : one)));
  }

  /** Adds a copy of the frame on show, and turns to it. */
  addFrame(): void {
    const { frames, frame, draft } = this;
    if (frames.length === 0) return draft.onRefusal('Draw a first frame, or pick an emoji for it.');
    if (frames.length === MAX_FRAMES) {
      return draft.onRefusal(`A picture has at most ${MAX_FRAMES} frames.`);
    }
    this.frame = frame + 1;
    this.setFrames(frames.toSpliced(frame, 0, frames[frame]));
  }

  removeFrame(): void {
    if (this.frames.length > 1) this.setFrames(this.frames.toSpliced(this.frame, 1));
  }

  copy({ picture, palette }: Artwork): void {
    this.frame = 0;
    this.setFrames(framesOf(picture), palette);
  }

  reset(): void {
    const { slot, draft } = this;
    if (slot?.own) this.apply(withoutPicture(draft.contents, draft.index, slot.place));
  }

  /** Changes a colour of the palette, and so of every picture that has it. */
  recolor(from: string, to: string, gesture?: unknown): void {
    const { contents, index } = this.draft;
    const keys = Object.keys(this.palette).filter((key) => this.palette[key] === from);
    const palette = Object.fromEntries(keys.map((key) => [key, to]));
    this.apply(withEntries(contents, index, { palette }), gesture);
  }

  private setFrames(frames: readonly Frame[], palette = this.palette, gesture?: unknown): boolean {
    const { slot, draft, home } = this;
    if (!slot) return false;
    const artwork = { picture: frames.length > 1 ? frames : frames[0], palette };
    const contents = slot.id === 'ghost' ? this.withoutThemedGhosts() : draft.contents;
    return this.apply(withPicture(contents, draft.index, slot.place, artwork, home), gesture);
  }

  /** A theme's emoji for single ghosts would hide the picture for every ghost, so they make way. */
  private withoutThemedGhosts(): DraftPack {
    const { contents, index, played } = this.draft;
    return themedGhosts(played)
      .map((name) => ['art', name] as const)
      .filter((place) => homeOf(contents, index, place) === this.home)
      .reduce((left, place) => withoutPicture(left, index, place), contents);
  }

  /** Null means that the palette's keys have run out. */
  private apply(contents: DraftPack | null, gesture?: unknown): boolean {
    if (!contents) this.draft.onRefusal(TOO_MANY_COLORS);
    return contents !== null && this.draft.apply(contents, gesture);
  }
}
