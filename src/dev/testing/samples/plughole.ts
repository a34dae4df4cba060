// The third campaign as it was last frozen. Tests play this copy, so a fork may change the real one.
import type { Pack } from '../../../engine/pack';
import frozen from './fixtures/plughole.json';

export const plughole = frozen as unknown as Pack;
