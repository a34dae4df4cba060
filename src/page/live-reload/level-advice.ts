import type { Level } from '../../engine/level';
import { describeProblems, isError } from '../../maze/problem';
import { readLevelObject } from '../../formats/level';
import { element } from '../../play/dom';

const MOST_LISTED = 8;

/** Lists what `gridchomp check` would say about each level, in a corner of the page. */
export function showLevelAdvice(levels: readonly Level[]): void {
  const sections = [...new Set(levels)].flatMap(sectionFor);
  if (sections.length === 0) return;
  const panel = element('aside', '', ...sections);
  panel.id = 'dev-advice';
  panel.role = 'status';
  panel.style.cssText =
    'position:fixed;inset:auto auto 0 0;z-index:9998;max-width:24rem;max-height:40vh;overflow:auto;padding:.5rem 1rem;font:13px/1.4 system-ui;text-align:left;background:#320;color:#fff';
  // Focus must stay off the headings, or Enter would fold them instead of starting the game.
  panel.onmousedown = (event) => event.preventDefault();
  document.body.append(panel);
}

function sectionFor(level: Level): HTMLElement[] {
  // The game itself shows errors at a place in the map, where the maze would be.
  const problems = readLevelObject({ version: 1, ...level }).problems.filter(
    (found) => !isError(found) || found.row === undefined,
  );
  if (problems.length === 0) return [];
  const lines = describeProblems(problems, MOST_LISTED);
  const section = element(
    'details',
    '',
    element('summary', '', level.name ?? 'A level with no name'),
    element('ul', '', ...lines.map((line) => element('li', '', line))),
  );
  section.open = true;
  return [section];
}
