/**
 * Has the service worker store the site, and calls back once a whole copy is there. The worker
 * fetches every file, so call this after the first paint.
 */
export function keepOffline(onReady: () => void): void {
  // Where a browser allows no worker, the game just stays online.
  register(onReady).catch(() => {});
}

async function register(onReady: () => void): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./service-worker.js');
  const ask = (): void => registration.active?.postMessage('stored?');
  serviceWorker.onmessage = ({ data }) => data === 'stored' && onReady();
  // A first visit has no worker to ask until one takes over.
  serviceWorker.oncontrollerchange = ask;
  ask();
}
