import type { GhostRole } from './ghost-roles';
import { properName } from './names';

test.each([
  ['big-tom', 'Big Tom'],
  ['bigTom_2', 'Big Tom 2'],
  ['UFO', 'UFO'],
  ['--', '--'],
])('a nameless ghost with a picture and the id %s is called %s', (id, name) => {
  expect(properName({ id, art: '🐈' } as GhostRole)).toBe(name);
});
