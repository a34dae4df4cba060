import { element } from '../play/dom';

const links = new Map<string, Promise<unknown>>();

/** Adds a stylesheet to the page, once. After a failure the next call tries again. */
export function loadStyles(href: string): Promise<unknown> {
  const loaded =
    links.get(href) ??
    new Promise((resolve, reject) => {
      const link = Object.assign(element('link'), { rel: 'stylesheet', href, onload: resolve });
      link.onerror = () => {
        links.delete(href);
        link.remove();
        reject(new Error(`${href} didn't load`));
      };
      document.head.append(link);
    });
  links.set(href, loaded);
  return loaded;
}
