import { TICKS_PER_SECOND } from '../../engine/units';
import { VERSION_QUERY } from './version';

/** The worker fetches the whole site, which must not compete with the first load. */
let ticksToWait = VERSION_QUERY ? 4 * TICKS_PER_SECOND : 0;

/** Call this as the clock advances. Where a browser allows no worker, the game just stays online. */
export function countDownToOffline(ticks: number): void {
  if (ticksToWait > 0 && (ticksToWait -= ticks) <= 0) register().catch(() => {});
}

async function register(): Promise<void> {
  await navigator.serviceWorker.register('./service-worker.js');
}
