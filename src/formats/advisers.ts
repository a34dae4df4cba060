// The checks whose findings never keep a game from being played. The readers are handed them, so
// that the element, which shows only what stops a game, needn't carry them or wait for them.
import { adviceFor } from './advice';
import { garbledWords, lookAdvice } from './advice-look';
import { shortClock } from './short-clock';
import { orderProblems } from './winning/order-problems';

export const ADVISERS = { orderProblems, adviceFor, shortClock, lookAdvice, garbledWords };

export type Advisers = typeof ADVISERS;
