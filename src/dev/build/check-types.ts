// Fails `npm run typecheck` when the library and the declarations that ship with it differ.
import type * as Source from '../../embed/library';
import type * as Shipped from '../../embed/types/library';

/** A type with nothing optional at any depth, so that comparing two misses no field. */
type Complete<T> = { [Key in keyof T]-?: Complete<T[Key]> };
/** The same with each name or version widened, as the declarations of a level have them. */
type Widened<T> = T extends string
  ? string
  : T extends number
    ? number
    : { [Key in keyof T as Exclude<Key, 'repeats'>]-?: Widened<T[Key]> };

type Same<A, B> = [A, B] extends [B, A] ? true : false;
type Assert<Claim extends true> = Claim;

export type Checks = [
  Assert<Same<keyof typeof Source, keyof typeof Shipped>>,
  Assert<Same<Parameters<typeof Source.checkLevel>, Parameters<typeof Shipped.checkLevel>>>,
  Assert<Same<Widened<Source.GameOptions>, Widened<Shipped.GameOptions>>>,
  Assert<Same<ReturnType<typeof Source.createGame>, Shipped.Game>>,
  Assert<Same<Source.Direction, Shipped.Direction>>,
  Assert<Same<Complete<Source.GameEvent>, Complete<Shipped.GameEvent>>>,
  Assert<Same<Complete<Source.Report>, Complete<Shipped.Report>>>,
  Assert<Same<Complete<ReturnType<typeof Source.checkLevel>>, Complete<Shipped.Check>>>,
];
