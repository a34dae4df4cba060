import { showGround } from '../../play/view/ground';

/** These phases hide the game, so they have the site's own colours. */
const PHASES_OF_THE_SITE = ['gallery', 'editing'];

/** Gives the whole page, and the browser's bars round it, the background of the game on show. */
export class PageGround {
  private background?: string;
  private isOnShow = true;

  constructor() {
    // High contrast is a class of the root, and has a background of its own.
    new MutationObserver(colorBrowser).observe(document.documentElement, {
      attributeFilter: ['class'],
    });
  }

  setBackground(background: string | undefined): void {
    this.background = background;
    this.update();
  }

  setPhase(phase: string): void {
    this.isOnShow = !PHASES_OF_THE_SITE.includes(phase);
    this.update();
  }

  private update(): void {
    const wanted = this.isOnShow ? this.background : undefined;
    if (showGround(document.body, wanted)) colorBrowser();
  }
}

function colorBrowser(): void {
  const color = getComputedStyle(document.body).getPropertyValue('--ground').trim();
  if (color) document.head.querySelector('[name=theme-color]')?.setAttribute('content', color);
}
