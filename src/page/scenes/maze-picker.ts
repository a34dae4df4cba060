import { levelOf } from '../../engine/game';
import type { Choice } from '../choice';
import { byId, element } from '../dom';
import { listMyLevels } from '../storage/my-levels';
import { levelReached } from '../storage/progress';

/** The title screen's list of mazes. A value is a level number, or the source of another maze. */
export class MazePicker {
  private readonly select = byId<HTMLSelectElement>('maze-picker');
  private linkName = 'Shared maze';

  constructor(pick: (value: string) => void) {
    this.select.onchange = () => pick(this.select.value);
  }

  get value(): string {
    return this.select.value;
  }

  /** Every maze reached so far and the one that a link asked for, then those not built in. */
  list({ rules, startLevel, level, source }: Choice): void {
    const reached = Math.min(levelReached(rules.id), rules.lastLevel ?? rules.levels.length);
    const numbers = new Set([...Array.from({ length: reached }, (_, i) => i + 1), startLevel]);
    const mine = listMyLevels().map(({ id, name }) => new Option(name, id));
    if (source === 'link' && level?.name) this.linkName = level.name;
    this.select.replaceChildren(
      ...[...numbers].map(
        (number) =>
          new Option(`${number}. ${levelOf({ rules }, number).name ?? 'Maze'}`, String(number)),
      ),
      new Option('Daily maze', 'daily'),
    );
    if (source === 'link' || location.hash.startsWith('#map=')) {
      this.select.append(new Option(this.linkName, 'link'));
    }
    if (mine.length > 0) {
      this.select.append(Object.assign(element('optgroup', '', ...mine), { label: 'My levels' }));
    }
    this.select.value = source ?? String(startLevel);
  }
}
