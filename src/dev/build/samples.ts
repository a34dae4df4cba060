import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import STAND_INS from '../testing/samples/stand-ins.json';

/**
 * Tests set this variable, so that a build takes samples in place of all that a fork may change.
 */
export const USES_SAMPLES = Boolean(process.env.GRIDCHOMP_SAMPLES);

/** Swaps the same imports as jest.config.ts does. */
export const samplesPlugin: Plugin = {
  name: 'samples',
  setup({ onResolve }) {
    for (const [pattern, file] of Object.entries(STAND_INS)) {
      onResolve({ filter: new RegExp(pattern) }, () => ({ path: resolve(file) }));
    }
  },
};
