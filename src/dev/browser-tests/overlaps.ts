import type { Page } from 'playwright-core';

/** A small phone, upright and on its side. */
const PHONES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

/** Lists what overlaps on the page at its own size, and on a phone that is held either way. */
export async function overlapsAtEverySize(page: Page): Promise<string[]> {
  const own = page.viewportSize()!;
  const hadTouch = (await page.locator('main.touch').count()) > 0;
  const found = [];
  for (const size of [...PHONES, own]) {
    await page.setViewportSize(size);
    await page.evaluate(settle, hadTouch || size !== own);
    const overlaps = await page.evaluate(findOverlaps);
    found.push(...overlaps.map((overlap) => `At ${size.width} × ${size.height}, ${overlap}`));
  }
  return found;
}

/**
 * Waits until the board has fitted itself. It uses a ResizeObserver, because a test may have frozen
 * timers and animation frames.
 */
async function settle(hasTouch: boolean): Promise<void> {
  document.querySelector('main')?.classList.toggle('touch', hasTouch);
  for (let frames = 0; frames < 2; frames++) {
    await new Promise<void>((done) => {
      const observer = new ResizeObserver(() => (observer.disconnect(), done()));
      observer.observe(document.documentElement);
    });
  }
}

/**
 * Runs in the page. Controls, lines of text and the board must keep clear of each other. Only a
 * sheet, such as a screen, may lie over them, and nothing from outside may lie over a dialog.
 */
export function findOverlaps(): string[] {
  const SHEETS = '.screen, dialog, #message, #mistakes';
  const BOXES = 'button, select, textarea, input, .dialog, dialog, #dpad, #window';
  /** The parts of a picture overlap by design, and a chip's radio button covers the whole chip. */
  const SKIPPED = '#window *, [aria-hidden] *, [role=img] *, .unseen, .chip [type=radio]';
  const SLACK = 2;

  type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;
  const shared = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });

  function linesOf(element: Element): Box[] {
    const texts = [...element.childNodes].filter(
      (node) => node instanceof Text && node.data.trim(),
    );
    return texts.flatMap((text) => {
      const range = document.createRange();
      range.selectNode(text);
      // A line's box is taller than its letters.
      return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
        ...{ left, right },
        top: top + height / 5,
        bottom: bottom - height / 5,
      }));
    });
  }

  const pieces = [...document.body.querySelectorAll(`:not(${SKIPPED})`)]
    .filter((element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
    )
    .flatMap((element) => {
      const isBox = element.matches(BOXES);
      const boxes = isBox ? [element.getBoundingClientRect()] : linesOf(element);
      return boxes.map((box) => ({ element, box }));
    });

  const nameOf = ({ id, localName, textContent }: Element) =>
    id ? `#${id}` : `${localName} "${textContent.trim().slice(0, 30)}"`;

  /** What scrolls may pass under a bar that stays in view. */
  const isSheet = (element: Element) =>
    element.matches(SHEETS) || getComputedStyle(element).position === 'sticky';

  // Hit testing tells what is on top, and leaves out what is scrolled away or behind a modal dialog.
  const hittable = document.head.appendChild(document.createElement('style'));
  hittable.textContent = '* { pointer-events: auto !important }';
  const found = pieces.flatMap((a, index) =>
    pieces.slice(index + 1).flatMap((b) => {
      const { left, top, right, bottom } = shared(a.box, b.box);
      if (right - left <= SLACK || bottom - top <= SLACK) return [];
      if (a.element.contains(b.element)) return [];
      const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
      const [upper, lower] = stack.filter((hit) => hit === a.element || hit === b.element);
      if (!lower) return [];
      const cover = stack.slice(0, stack.indexOf(lower)).find(isSheet);
      return cover && !cover.contains(lower) ? [] : [`${nameOf(upper)} lies over ${nameOf(lower)}`];
    }),
  );
  hittable.remove();
  return [...new Set(found)];
}
