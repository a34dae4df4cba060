const script = document.querySelector<HTMLScriptElement>('script[src*="main.js?"]');

/**
 * `?v=HASH`, for the URL of every file that has no hash in its name, so that no cache can answer
 * with another deployment's. The build writes it into index.html. Empty under `npm start`.
 */
export const VERSION_QUERY = script ? new URL(script.src).search : '';
