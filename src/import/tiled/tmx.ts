import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { type Problem, problem } from '../../maze/problem';

/** A declaration, comments and a doctype may come before the map's own tag. */
const TMX = /^\s*(?:<[?!][^<]*)*<map\s[^<>]*\b(?:orientation|tilewidth|width)=/;

export function isTmx(text: string): boolean {
  return TMX.test(text.slice(0, 2000));
}

/** Turns a `.tmx` file into the object that Tiled would have saved as JSON. */
export function parseTmx(text: string): { value: unknown; problems: Problem[] } {
  try {
    const { root } = parseXml(text.trimStart());
    return { value: root && objectOf(root), problems: [] };
  } catch (error) {
    // The parser is recursive, and runs out of stack on thousands of open tags. Engines differ in what they throw.
    const cause =
      error instanceof XmlError ? error.message.split('\n')[0] : 'it is nested too deeply';
    const message = `The Tiled map's XML is broken: ${cause}.`;
    return { value: undefined, problems: [problem('error', 'bad-tiled-map', message)] };
  }
}

function childrenOf({ children }: XmlElement, ...names: string[]): XmlElement[] {
  return children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}

function objectOf(element: XmlElement): Record<string, unknown> {
  const all = (...names: string[]): object[] => childrenOf(element, ...names).map(objectOf);
  const { attributes } = element;
  const own = { ...attributes, visible: attributes.visible !== '0' };
  switch (element.name) {
    case 'map':
    case 'group':
      return { ...own, tilesets: all('tileset'), layers: all('layer', 'objectgroup', 'group') };
    case 'tileset':
      return { ...own, tiles: all('tile'), tileoffset: all('tileoffset')[0] };
    case 'objectgroup':
      return { ...own, objects: all('object') };
    case 'layer':
      return { ...own, ...all('data')[0] };
    case 'data':
      if (childrenOf(element, 'chunk').length > 0) return { chunks: [] };
      return { compression: attributes.compression, data: dataOf(element) };
    default: {
      const properties = childrenOf(element, 'properties').flatMap((list) =>
        childrenOf(list, 'property'),
      );
      const polygon = childrenOf(element, 'polygon', 'polyline').length > 0;
      return { ...own, polygon, properties: properties.map((property) => property.attributes) };
    }
  }
}

function dataOf(data: XmlElement): string | number[] {
  const { encoding } = data.attributes;
  if (encoding === 'base64') return data.text;
  if (encoding === 'csv') return data.text.trim().replace(/,$/, '').split(',').map(Number);
  return childrenOf(data, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}
