import { toTicks } from '../../engine/units';

/** The worker fetches the whole site, which must not compete with the first load. */
const WAIT_TICKS = toTicks(4);

/** Gives a function to call as the clock advances, which soon registers the service worker. */
export function offlineCountdown(hasWorker: boolean): (ticks: number) => void {
  let ticksLeft = hasWorker ? WAIT_TICKS : 0;
  return (ticks) => {
    // Where a browser allows no worker, the game just stays online.
    if (ticksLeft > 0 && (ticksLeft -= ticks) <= 0) register().catch(() => {});
  };
}

async function register(): Promise<void> {
  await navigator.serviceWorker.register('./service-worker.js');
}
