import { idleGame, letSteeringDieDown, loseGame, useFrozenSite } from './frozen-site';
import { phaseOf } from './on-show';

const open = useFrozenSite();
const { score } = idleGame().state;

test('the initials PMW are saved, and nothing pauses, mutes or restarts', async () => {
  const { page } = await open();
  await loseGame(page);
  await letSteeringDieDown(page);
  await page.keyboard.type('a ');
  await page.keyboard.press('ArrowDown');
  expect(await page.inputValue('#initials')).toBe('a ');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('PMW');
  await page.keyboard.press('Enter');
  expect(await phaseOf(page)).toBe('lost');
  expect(await page.getAttribute('#mute-button', 'aria-pressed')).toBe('false');
  expect(await page.textContent('#top-ten li')).toBe(`PMW ${score}`);

  await page.reload();
  expect(await page.getAttribute('#best', 'data-value')).toBe(`${score}`);
  expect(await page.evaluate(() => localStorage['gridchomp.scores'])).toContain('"PMW"');
});

test.each([
  [
    'throws when it is read',
    () =>
      void Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
  ],
  [
    'is full',
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    },
  ],
])('the game plays to its end when storage %s', async (_, breakStorage) => {
  const { page } = await open('?seed=1', { before: (page) => page.addInitScript(breakStorage) });
  await page.keyboard.press('m');
  await loseGame(page);
  await letSteeringDieDown(page);
  await page.keyboard.type('abc');
  expect(await page.textContent('#top-ten li')).toBe(`ABC ${score}`);
  expect(await page.innerText('#end-remark')).toContain("won't keep");
});

test('the game plays to its end when storage is damaged or newer, and keeps what it held', async () => {
  const held = {
    'gridchomp.scores': '{',
    'gridchomp.scores.spare': '{"version":99,"data":{}}',
    'gridchomp.settings': 'null',
    'gridchomp.progress': '{"version":99,"data":{}}',
  };
  const { page } = await open('?seed=1', {
    before: (page) => page.addInitScript((held) => void Object.assign(localStorage, held), held),
  });
  await page.keyboard.press('m');
  await loseGame(page);
  expect(await page.textContent('#top-ten li')).toBe(`??? ${score}`);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(held);
});
