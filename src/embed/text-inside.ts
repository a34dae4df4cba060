// Gathers the text inside the element, with what the tags around it tell of Markdown's work on it.
import { FORMATTING, type InlineText } from '../formats/inline-text';

/** Markdown makes these tags out of characters that may be cells, such as `# `, `---`, `>` and `*`. */
const BLOCKS = 'h1, h2, h3, h4, h5, h6, hr, li, blockquote, table';
const SPANS = 'em, strong, del, s, sub, sup, p > code';

export function textInside(element: Element): InlineText {
  let [text, marked] = ['', ''];
  const walker = element.ownerDocument.createTreeWalker(element);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.nodeType === Node.TEXT_NODE) {
      text += node.nodeValue;
      marked += node.nodeValue;
    }
    if (node.nodeType !== Node.ELEMENT_NODE) continue;
    const tag = node as Element;
    // HTML drops the line break after <pre>, which would add that tag's indent to the first row's.
    if (tag.matches('pre') && !text.trim()) marked = text += '\n';
    // MDX leaves no line break between a paragraph and a heading.
    else if (tag.matches(BLOCKS)) marked = `${marked.trimEnd()}\n${FORMATTING}`;
    else if (tag.matches(SPANS)) marked += FORMATTING;
  }
  return { text, marked, isParagraph: !!(element.querySelector('p') ?? element.closest('p')) };
}
