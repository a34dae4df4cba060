import { Ghost } from '../../engine/ghost';
import { Pacman } from '../../engine/pacman';
import type { Direction } from '../../maze/direction';
import type { Point } from '../../maze/point';
import type { Quirk } from './quirks';

/** A Pacman that asks its quirks. */
export class QuirkyPacman extends Pacman {
  constructor(
    private readonly quirks: readonly Quirk[],
    ...usual: ConstructorParameters<typeof Pacman>
  ) {
    super(...usual);
  }

  override get speed(): number {
    let speed = super.speed;
    for (const quirk of this.quirks) speed = quirk.pacmanSpeed?.(this) ?? speed;
    return speed;
  }
}

/** A ghost that asks its quirks. Of forced exits the first wins; of other answers, the last. */
export class QuirkyGhost extends Ghost {
  constructor(
    private readonly quirks: readonly Quirk[],
    ...usual: ConstructorParameters<typeof Ghost>
  ) {
    super(...usual);
  }

  protected override huntingTarget(): Point {
    let target = super.huntingTarget();
    for (const quirk of this.quirks) target = quirk.target?.(this, target) ?? target;
    return target;
  }

  protected override huntingSpeed(): number {
    let speed = super.huntingSpeed();
    for (const quirk of this.quirks) speed = quirk.huntingSpeed?.(this) ?? speed;
    return speed;
  }

  protected override mayLeaveHouse(): boolean {
    let may = super.mayLeaveHouse();
    for (const quirk of this.quirks) may = quirk.mayLeave?.(this) ?? may;
    return may;
  }

  protected override chooseExit(): Direction | null {
    if (this.state.status !== 'roaming') return super.chooseExit();
    let exit: Direction | null | undefined;
    for (const quirk of this.quirks) exit ??= quirk.forceExit?.(this);
    exit ??= super.chooseExit();
    if (exit !== null) for (const quirk of this.quirks) quirk.onExit?.(this, exit);
    return exit;
  }
}
