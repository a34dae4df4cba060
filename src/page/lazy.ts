import { byId, element } from './dom';
import { VERSION_QUERY } from './offline/version';

const loading = new Map<string, Promise<void>>();

/** Adds styles/NAME.lazy.css to the page, once. */
export function loadStyles(name: string): Promise<void> {
  const loaded =
    loading.get(name) ??
    new Promise<void>((resolve, reject) => {
      const link = element('link');
      link.rel = 'stylesheet';
      link.href = `./${name}.lazy.css${VERSION_QUERY}`;
      link.onload = () => resolve();
      link.onerror = () => {
        loading.delete(name);
        link.remove();
        reject(new Error(`${link.href} didn't load`));
      };
      document.head.append(link);
    });
  loading.set(name, loaded);
  return loaded;
}

const added = new Set<string>();

/** Adds a part's own markup to the page, once. Never pass it anything that a user wrote. */
export function addScreens(markup: string): void {
  if (!added.has(markup)) byId('announcer').insertAdjacentHTML('beforebegin', markup);
  added.add(markup);
}
