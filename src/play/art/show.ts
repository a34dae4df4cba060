// Puts a game's own pictures on a page.
import { uniqueId, without } from 'lodash-es';
import { framesOf, MAX_FRAMES, type Picture, type PixelColors } from '../../maze/picture';
import { setVariables } from '../dom';
import { imageOf } from './image';
import { levelRules, type Pictured } from './level-rules';
import { ROOT_ATTRIBUTE, screenPixel } from './sprite';

/** One root's stylesheet. It is adopted, since a host page may forbid `<style>` elements. */
class Sheet {
  readonly id = uniqueId();
  /** What it was written from, as JSON. */
  source = '';
  private sheet: CSSStyleSheet | null = null;
  private tree: DocumentOrShadowRoot | null = null;

  write(css: string): void {
    this.remove();
    this.sheet = css && 'adoptedStyleSheets' in document ? new CSSStyleSheet() : null;
    this.sheet?.replaceSync(css);
  }

  /** Makes it apply in the document or the shadow root that holds an element. */
  follow(root: HTMLElement): void {
    const top = root.getRootNode();
    const tree = top instanceof ShadowRoot ? top : document;
    if (!this.sheet || tree === this.tree) return;
    this.remove();
    tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, this.sheet];
    this.tree = tree;
  }

  remove(): void {
    const { tree, sheet } = this;
    if (tree && sheet) tree.adoptedStyleSheets = without(tree.adoptedStyleSheets, sheet);
    this.tree = null;
  }
}

const sheets = new WeakMap<HTMLElement, Sheet>();
/** A screen may drop its root without a word. Its stylesheet then goes too. */
const dropped = new FinalizationRegistry<Sheet>((sheet) => sheet.remove());

/**
 * Makes each element inside `root` that wears the game's classes show a level's pictures, and
 * `undefined` takes them away. A root inside another shows only its own level's, even if that has none.
 */
export function showArt(root: HTMLElement, level: Pictured | undefined): void {
  if (!level) {
    sheets.get(root)?.remove();
    sheets.delete(root);
    root.removeAttribute(ROOT_ATTRIBUTE);
    return;
  }
  const sheet = sheets.get(root) ?? addSheet(root);
  const { art, palette, legend, cast, ghosts } = level;
  const source = JSON.stringify([art, palette, legend, cast, ghosts]);
  if (source !== sheet.source) {
    const selector = `[${ROOT_ATTRIBUTE}="${sheet.id}"]`;
    const css = levelRules(level, selector);
    sheet.source = source;
    sheet.write(css && `${selector}{--screen-pixel:${screenPixel()}}${css}`);
  }
  sheet.follow(root);
  // A template's element is put on the page just after it is made.
  if (!root.isConnected) queueMicrotask(() => sheets.get(root)?.follow(root));
}

function addSheet(root: HTMLElement): Sheet {
  const sheet = new Sheet();
  sheets.set(root, sheet);
  dropped.register(root, sheet);
  root.setAttribute(ROOT_ATTRIBUTE, sheet.id);
  return sheet;
}

/** Fills one element with one picture, frames included, and `undefined` empties it. See styles/game/pictures.css. */
export function showPicture(
  element: HTMLElement,
  picture: Picture | undefined,
  palette?: PixelColors,
): void {
  const frames = picture ? framesOf(picture).slice(0, MAX_FRAMES) : [];
  for (let index = 0; index < MAX_FRAMES; index++) {
    setVariables(element, { [`frame-${index}`]: frames[index] && imageOf(frames[index], palette) });
  }
  if (picture) element.dataset.frames = String(frames.length);
  else delete element.dataset.frames;
}
