import type { Page } from 'playwright-core';
import { countDuringPlay } from './live-play';

const SECONDS = 10;

interface Probes {
  frameCount: number;
}

export async function framesPerSecond(page: Page, url: string): Promise<number> {
  await page.addInitScript(() => {
    const probes = Object.assign(window, { frameCount: 0 });
    requestAnimationFrame(function count() {
      probes.frameCount++;
      requestAnimationFrame(count);
    });
  });
  const { frames, ms } = await countDuringPlay(page, url, SECONDS, () =>
    page.evaluate(() => ({
      frames: (window as unknown as Probes).frameCount,
      ms: performance.now(),
    })),
  );
  return (1000 * frames) / ms;
}
