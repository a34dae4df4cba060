import type { Level } from '../engine/level';
import { firstBite } from './first-bite';

/** The classic campaign, in order of play. */
export const campaign: readonly Level[] = [firstBite];
