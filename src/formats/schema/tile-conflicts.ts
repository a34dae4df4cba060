// The combinations of fields that make no sense in a legend's row, since one of them could never act.
import { INSTANT_EFFECTS, type OwnTile } from '../../maze/own-tiles';

type Field = keyof OwnTile;

export interface Conflict {
  /** The field that could never act. */
  readonly field: Field;
  /** This completes a sentence that starts with the field's name, and then suggests a fix. */
  readonly message: string;
}

const ON_THE_EATER: readonly Field[] = [
  'pacmanSpeed',
  'take',
  'points',
  'effect',
  'seconds',
  'exit',
];

/** Lists the fields of a row that could never act beside its others. */
export function tileConflicts(tile: OwnTile): Conflict[] {
  const fields = (Object.keys(tile) as Field[]).filter((field) => tile[field] !== undefined);
  return fields.flatMap((field) => {
    const message = besideGhost(tile, field) ?? shutOut(tile, field) ?? unmetNeed(tile, field);
    return message ? { field, message } : [];
  });
}

function besideGhost({ ghost }: OwnTile, field: Field): string | undefined {
  if (ghost === undefined || field === 'ghost') return undefined;
  return field === 'name'
    ? `can't stand beside "ghost", which takes no other field. Give the name to the ghost in "cast".`
    : `can't stand beside "ghost", which takes no other field. Move it to a row of its own.`;
}

/** Finds a field that acts only on someone who can't enter the tile. */
function shutOut({ blocks, deadly }: OwnTile, field: Field): string | undefined {
  const isTrap = field === 'deadly' || field === 'pulse';
  if (blocks === 'all' && !['blocks', 'name', 'art'].includes(field)) {
    return 'can never act, since nobody enters a tile that blocks "all". Remove it, or change "blocks".';
  }
  if (blocks === 'pacman') {
    // A trap for ghosts is heard when it bites.
    const isUnheard = field === 'sound' && (deadly === undefined || deadly === 'pacman');
    if (ON_THE_EATER.includes(field) || isUnheard || (isTrap && deadly === 'pacman')) {
      return `can never act, since the eater can't enter this tile. Remove it, or remove "blocks".`;
    }
  }
  if (blocks === 'ghosts' && (field === 'ghostSpeed' || (isTrap && deadly === 'ghosts'))) {
    return `can never act, since ghosts can't enter this tile. Remove it, or remove "blocks".`;
  }
  return undefined;
}

/** Finds a field that means nothing without another. */
function unmetNeed({ deadly, take, effect }: OwnTile, field: Field): string | undefined {
  if (field === 'pulse' && !deadly) {
    return 'needs "deadly". Add "deadly": "all", or remove "pulse".';
  }
  if (field === 'points' && !take) {
    return 'needs "take". Add "take": "optional", or remove "points".';
  }
  if (field === 'effect' && effect && INSTANT_EFFECTS.includes(effect) && !take) {
    return `"${effect}" needs "take", or it could be had again and again. Add "take": "optional".`;
  }
  if (field === 'seconds' && !effect) {
    return 'needs an "effect". Add one, such as "effect": "freeze", or remove "seconds".';
  }
  if (field === 'seconds' && effect === 'life') {
    return 'means nothing for the effect "life", which acts at once. Remove "seconds".';
  }
  return undefined;
}
