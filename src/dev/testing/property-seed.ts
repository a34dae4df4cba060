// Jest runs this before each test file. The seed is fixed, so that `npm test` always does the same.
import fc from 'fast-check';

const seed = Number(process.env.PROPERTY_SEED || 1);
if (!Number.isInteger(seed)) throw new Error('PROPERTY_SEED must be a whole number.');
fc.configureGlobal({ seed });
