import type { Page } from 'playwright-core';
import { Game, HOLD_TICKS } from '../../engine/game';
import type { Level } from '../../engine/level';
import { gameHash } from '../../formats/game-link';
import { classic } from '../../rules/classic';
import { runTicks } from './fake-clock';
import { PHONE, useFrozenSite } from './frozen-site';
import { onShow, showOf } from './on-show';
import { playUntil } from './paths';
import { playPresses } from './play-presses';

const open = useFrozenSite();

const WALLS = '#'.repeat(27);
const statue = (id: string) => ({ id, speed: 0.1 });
/** With no press, he eats the energizer and then four ghosts, and stops short of the last dot. */
const FEAST: Level = {
  map: [WALLS, '#F G  G  G  G  oP        .#', WALLS],
  ghosts: ['red', 'pink', 'cyan', 'orange'].map(statue),
  energizerSeconds: 8,
};
/** Cleared with no press. */
const STROLL: Level = { ghosts: [], map: [WALLS, '#F...P                    #', WALLS] };
const LESS_MOTION = { reducedMotion: 'reduce' } as const;

const gameWhen = (levels: Level[], isSo: Parameters<typeof playUntil>[1]) =>
  playUntil([], isSo, new Game({ rules: classic, pack: { levels }, startLevel: 1, seed: 1 }));
const tickWhen = (level: Level, isSo: (state: Game['state']) => boolean) =>
  gameWhen([level], ({ state }) => isSo(state)).state.tick;

async function play(levels: Level[], options?: Parameters<typeof open>[1]) {
  const { page } = await open(`?seed=1${gameHash({ levels, interludes: true })}`, options);
  await page.waitForSelector(`#board[data-width="${WALLS.length}"]`);
  return { page, playTo: await playPresses(page, [], -1) };
}

const styleOf = (page: Page, selector: string, property: string) =>
  page.$eval(selector, (part, name) => getComputedStyle(part).getPropertyValue(name), property);
const scene = async (page: Page) => ({
  walls: await styleOf(page, '#walls', 'color'),
  ground: await styleOf(page, '#stage', 'background-image'),
});
const barShare = (page: Page) =>
  page.$eval('#surge', (bar) => bar.getBoundingClientRect().width / bar.offsetWidth);

describe('an energizer', () => {
  const withTicksLeft = (ticks: number) => tickWhen(FEAST, (now) => now.energizerTicks === ticks);

  test('changes the walls and the ground until its bars have run out', async () => {
    const { page, playTo } = await play([FEAST]);
    const plain = await scene(page);
    await playTo(withTicksLeft(480));
    expect(await barShare(page)).toBeCloseTo(1, 1);
    const lit = await scene(page);
    expect([lit.walls === plain.walls, lit.ground === plain.ground]).toEqual([false, false]);
    await playTo(withTicksLeft(240));
    expect(await barShare(page)).toBeCloseTo(0.5, 1);
    expect(await page.isVisible('#surge.ending')).toBe(false);
    await playTo(withTicksLeft(60));
    expect(await page.isVisible('#surge.ending')).toBe(true);
    await playTo(withTicksLeft(1) + 1);
    expect(await scene(page)).toEqual(plain);
    expect(await page.isVisible('#surge')).toBe(false);
  });

  test('holds its bars in a pause, and leaves no trace on the next game', async () => {
    const { page, playTo } = await play([FEAST]);
    const plain = await scene(page);
    const rate = () => page.$eval('#surge', (bar) => bar.getAnimations()[0].playbackRate);
    await playTo(withTicksLeft(478));
    expect(await rate()).toBe(1);
    await page.keyboard.press('p');
    expect(await rate()).toBe(0);
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    expect(await scene(page)).toEqual(plain);
  });

  test('with less motion and flashing, spares the walls, bursts nothing, and steps its bars', async () => {
    const { page, playTo } = await play([FEAST], LESS_MOTION);
    const { walls } = await scene(page);
    await playTo(withTicksLeft(120));
    expect((await scene(page)).walls).toBe(walls);
    expect(await barShare(page)).toBeCloseTo(0.25, 1);
    expect(await page.$eval('#surge', (bar) => bar.getAnimations()[0].playbackRate)).toBe(0);
    const bursts = page.locator('.burst');
    expect([await bursts.count(), await bursts.filter({ visible: true }).count()]).toEqual([5, 0]);
  });
});

test('each ghost of a chain has a bigger burst and bigger points than the last', async () => {
  const { page, playTo } = await play([FEAST]);
  await playTo(tickWhen(FEAST, ({ ghostsEaten }) => ghostsEaten === 4));
  const reaches = await page.$$eval('.ghost-eaten-burst', (bursts) =>
    bursts.map((burst) => {
      const [animation] = burst.getAnimations();
      animation.currentTime = Number(animation.effect!.getTiming().duration) - 1;
      return burst.getBoundingClientRect().width;
    }),
  );
  const fonts = await page.$$eval('.ghost-eaten-points', (points) =>
    points.map((each) => parseFloat(getComputedStyle(each).fontSize)),
  );
  for (const sizes of [reaches, fonts]) {
    expect(sizes.slice(1).map((size, at) => size > sizes[at] * 1.1)).toEqual([true, true, true]);
  }
});

describe('the card of a clear', () => {
  const cleared = tickWhen(STROLL, ({ phase }) => phase === 'cleared');

  test('names the medals won, fits a phone, and goes with the pause that it fills', async () => {
    const { page, playTo } = await play([{ ...STROLL, parSeconds: 9 }, STROLL], {
      ...PHONE,
      ...LESS_MOTION,
    });
    await playTo(cleared + HOLD_TICKS.cleared! - 1);
    expect(await page.innerText('#clear')).toContain('0:01\nPAR 0:09');
    expect(await page.locator('#clear p .won').allInnerTexts()).toEqual([
      'Cleared',
      'No life lost',
      'Under par',
    ]);
    const { x, width } = (await page.locator('#clear').boundingBox())!;
    expect([x >= 0, x + width <= PHONE.viewport.width]).toEqual([true, true]);
    expect(await page.$eval('#clear', (card) => card.getAnimations({ subtree: true }))).toEqual([]);
    await runTicks(page, 1);
    expect(await page.isVisible('#clear')).toBe(false);
  });
});

/** The names of the running CSS animations, and of those that squeeze a picture to under half. */
function squeezers(): { seen: string[]; thin: string[] } {
  const all = document.getAnimations().filter((each) => each instanceof CSSAnimation);
  const thin = all.filter((animation) => {
    const effect = animation.effect as KeyframeEffect;
    const { delay = 0, duration } = effect.getTiming();
    const offsets = [0, ...effect.getKeyframes().map((frame) => frame.computedOffset), 1];
    // Half-way between two keyframes is found however close together they are.
    return offsets.slice(1).some((offset, at) => {
      animation.currentTime = delay + ((offset + offsets[at]) / 2) * Number(duration);
      const { transform } = getComputedStyle(effect.target!, effect.pseudoElement);
      const { a, b, c, d } = new DOMMatrix(transform);
      return Math.hypot(a, b) < Math.hypot(c, d) / 2 || Math.hypot(c, d) < Math.hypot(a, b) / 2;
    });
  });
  const names = (list: CSSAnimation[]) => [...new Set(list.map((each) => each.animationName))];
  return { seen: names(all), thin: names(thin) };
}

test('no keyframes in any stylesheet squeeze a picture thin on the way from one to the next', async () => {
  const { page, playTo } = await play([FEAST]);
  await playTo(5);

  const inPlay = await page.evaluate(squeezers);
  expect(inPlay.seen).toContain('ripple');
  expect(inPlay.thin).toEqual([]);

  // The rest are tried on a stand-in, with a blend.
  await page.evaluate((tried) => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    for (const { name } of rules.filter((rule) => rule instanceof CSSKeyframesRule)) {
      if (tried.includes(name)) continue;
      document.body.appendChild(document.createElement('p')).style.animation = `${name} 1s linear`;
    }
  }, inPlay.seen);
  const rest = await page.evaluate(squeezers);
  expect(rest.seen).toEqual(expect.arrayContaining(['die', 'whirl']));
  expect(rest.thin).toEqual([]);
});

test('a ghost in play still ripples: it has two poses, each the mirror of the other', async () => {
  const { page, playTo } = await play([FEAST]);
  await playTo(1);
  const widths = await page.$eval('#sprites .ghost', (ghost) => {
    const [ripple] = ghost.getAnimations({ subtree: true });
    return [0, 199, 201, 399, 401].map((time) => {
      ripple.currentTime = time;
      return new DOMMatrix(getComputedStyle(ghost, '::before').transform).a;
    });
  });
  expect(widths).toEqual([1, 1, -1, -1, 1]);
});

describe('an interlude', () => {
  const levels = [STROLL, FEAST];
  const cleared = tickWhen(STROLL, ({ phase }) => phase === 'cleared');

  async function watch(options?: Parameters<typeof open>[1]) {
    const { page, playTo } = await play(levels, options);
    await playTo(cleared);
    await page.waitForSelector('#interlude', { state: 'attached' });
    await playTo(cleared + 60);
    return { page, playTo };
  }

  test('has gone before play starts, and leaves the game as it would have been', async () => {
    const { page, playTo } = await watch();
    expect(await page.innerText('#interlude b')).toBe('GONE FISHING');
    const start = cleared + HOLD_TICKS.cleared! + HOLD_TICKS.ready!;
    await playTo(start - 30);
    expect(await page.locator('#interlude').count()).toBe(0);
    await playTo(start + 20);
    const game = gameWhen(levels, ({ state }) => state.tick === start + 20);
    expect(await onShow(page)).toEqual(showOf(game));
  });

  test('is skipped by a key, which leaves the card', async () => {
    const { page } = await watch();
    await page.keyboard.press('x');
    expect([await page.isVisible('#interlude'), await page.isVisible('#clear')]).toEqual([
      false,
      true,
    ]);
  });

  test('is one still picture with less motion', async () => {
    const { page } = await watch(LESS_MOTION);
    const rates = await page.$eval('#interlude', (set) =>
      set.getAnimations({ subtree: true }).map(({ playbackRate }) => playbackRate),
    );
    expect(new Set(rates)).toEqual(new Set([0]));
    expect(await styleOf(page, '#interlude', 'opacity')).toBe('1');
  });
});
