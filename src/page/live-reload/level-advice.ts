import { uniqBy } from 'lodash-es';
import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import { describeProblems, isError, type Problem } from '../../maze/problem';
import { UNUSED_PICTURE, unusedPictures } from '../../formats/advice-look';
import { readLevelObject } from '../../formats/level';
import { NO_WAY_TO_WIN } from '../../formats/winning/goal-errors';
import { FIRST, type Standing, standingAfter } from '../../formats/winning/terms';
import { element } from '../../play/dom';

const MOST_LISTED = 8;

/** Lists what `gridchomp check` would say about each level, in a corner of the page. */
export function showLevelAdvice(packs: readonly Pack[]): void {
  const placed = packs.flatMap((pack) => {
    let next = FIRST;
    return pack.levels.map((level) => {
      const standing = next;
      next = standingAfter(standing, level.map.map(String), level.legend);
      return { level, pack, standing };
    });
  });
  const sections = uniqBy(placed, 'level').flatMap(({ level, pack, standing }) =>
    sectionFor(level, pack, standing),
  );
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

function sectionFor(level: Level, pack: Pack, standing: Standing): HTMLElement[] {
  const { rules, lives, levels } = pack;
  const reading = readLevelObject({ version: 1, ...level }, { rules, lives }, standing);
  // The game itself shows the errors in a map, where the maze would be. It opens one that can't be won.
  const isListed = (found: Problem): unknown =>
    !isError(found) || found.row === undefined || reading.level || found.code === NO_WAY_TO_WIN;
  // The level has inherited its pack's pictures, and some of those are for other levels' ghosts.
  const problems = [
    ...reading.problems.filter((found) => isListed(found) && found.code !== UNUSED_PICTURE),
    ...(reading.level ? unusedPictures(level, levels) : []),
  ];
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
