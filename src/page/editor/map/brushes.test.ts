/** @jest-environment jsdom */
import { render } from 'lit-html';
import { TILES } from '../../../maze/tiles';
import { Brushes, familiesOf } from './brushes';
import { Toolbox } from './toolbox';

test('every tile of the table can be picked', () => {
  const draw = () => render(toolbox.view({ map: ['P.'] }), document.body);
  const toolbox = new Toolbox(draw);
  const palette = toolbox.brushes;
  draw();
  const radios = (group: string) => [...document.querySelectorAll<HTMLElement>(`#${group} input`)];
  const picked = radios('brushes').flatMap((brush) => {
    brush.click();
    const variants = radios('variants').map((variant) => (variant.click(), palette.brush));
    return [palette.brush, ...variants];
  });
  expect(new Set(picked)).toEqual(new Set(TILES.map(({ symbol }) => symbol)));
});

test('a new row of the table gets a button of its own, with or without a key', () => {
  const ice = { symbol: '*', name: 'Ice', className: 'ice' };
  expect(familiesOf([...TILES, ice]).at(-1)).toEqual([ice]);
});

test("a family's key goes round its members", () => {
  const palette = new Brushes();
  const picked = [...'YYYY'].map((key) => (palette.pickByKey(key), palette.brush));
  expect(picked).toEqual([...'abca']);
});

test('the teleporter brush finishes a pair, and then takes the next free digit', () => {
  const palette = new Brushes();
  palette.follow(['11 3']);
  palette.pickByKey('P');
  expect(palette.brush).toBe('3');
  palette.follow(['1133']);
  expect(palette.brush).toBe('2');
});
