import type { TemplateResult } from 'lit-html';
import { isEqual } from 'lodash-es';
import { INHERITED } from '../../engine/inherit';
import type { Level } from '../../engine/level';
import { picker } from './picker';

/** A maze that players may pick to play together, or a draft with the reason why they can't. */
export type MazeChoice = Level | { readonly name: string; readonly refusal: string };

/** Two choices are the same maze if they have the same name, and the same map with the same meaning and look. */
export function isSameMaze(a: MazeChoice, b: MazeChoice): boolean {
  return a.name === b.name && isEqual(identityOf(a), identityOf(b));
}

function identityOf(maze: MazeChoice): unknown {
  if (!('map' in maze)) return maze.refusal;
  return [maze.map, maze.goal, maze.ghosts, ...INHERITED.map((key) => maze[key])];
}

/** Finds a maze again in a list that was read afresh. If it has been edited, its name finds it. */
export function latestVersion(
  maze: MazeChoice,
  mazes: readonly MazeChoice[],
): MazeChoice | undefined {
  if (mazes.some((other) => isEqual(other, maze))) return maze;
  return mazes.find(({ name }) => (name || 'Untitled') === (maze.name || 'Untitled'));
}

/** A picked maze that is not in the list, such as another host's, is shown at the end of it. */
export function mazePicker(
  id: string,
  mazes: readonly MazeChoice[],
  picked: MazeChoice,
  onPick: (maze: MazeChoice) => void,
  disabled = false,
): TemplateResult {
  const index = mazes.findIndex((maze) => isSameMaze(maze, picked));
  const listed = index < 0 ? [...mazes, picked] : mazes;
  return picker({
    id,
    label: 'Maze',
    options: listed.map(({ name }, value) => ({ value, label: name || 'Untitled' })),
    value: index < 0 ? mazes.length : index,
    onPick: (value) => onPick(listed[value]),
    disabled,
  });
}
