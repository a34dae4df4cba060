import { once } from 'lodash-es';
import { storageKey } from '../../storage/storage-key';
import { randomLetters } from './codes';

const KEY_LENGTH = 32;

/**
 * This tab's secret. It outlasts a reload, which is how the room knows to give the seat back. It is
 * in `sessionStorage` only between pages, because a duplicated tab gets a copy of what is there.
 */
export const tabKey = once((): string => {
  const fresh = randomLetters(KEY_LENGTH);
  const name = storageKey('room-key');
  try {
    const key = sessionStorage.getItem(name) ?? fresh;
    sessionStorage.removeItem(name);
    window.addEventListener('pagehide', () => sessionStorage.setItem(name, key));
    window.addEventListener('pageshow', () => sessionStorage.removeItem(name));
    return key;
  } catch {
    // Site data is blocked.
    return fresh;
  }
});
