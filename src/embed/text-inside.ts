// Gathers the text inside the element, with what the tags around it tell of Markdown's work on it.
import { FORMATTING, type InlineText } from '../formats/inline-text';

/** Markdown makes these tags out of characters that may be cells, such as `# `, `---`, `>` and `*`. */
const BLOCKS = 'h1, h2, h3, h4, h5, h6, hr, li, blockquote, table';
const SPANS = 'em, strong, del, s, sub, sup, p > code';

export function textInside(element: Element): InlineText {
  let [text, marked] = ['', ''];
  const whole = element.textContent.trim();
  const walker = element.ownerDocument.createTreeWalker(element);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.nodeType === Node.TEXT_NODE) {
      text += node.nodeValue;
      marked += node.nodeValue;
    }
    if (node.nodeType !== Node.ELEMENT_NODE) continue;
    const tag = node as Element;
    // HTML drops the line break after <pre>, which would add that tag's indent to the first row's.
    if (tag.matches('pre') && !text.trim() && !needsTagsIndent(tag)) marked = text += '\n';
    // Markdown formats nothing inside <pre>, and a tag around the whole text has taken no cells.
    if (tag.closest('pre') || (tag.closest('ul, ol') ?? tag).textContent.trim() === whole) {
      continue;
    }
    // MDX leaves no line break between a paragraph and a heading.
    if (tag.matches(BLOCKS)) marked = `${marked.trimEnd()}\n${FORMATTING}`;
    else if (tag.matches(SPANS)) marked += FORMATTING;
  }
  return { text, marked, isParagraph: !!(element.querySelector('p') ?? element.closest('p')) };
}

/** Whether the first row follows `<pre>` on its line, and the other rows are indented to match the tag. */
function needsTagsIndent(pre: Element): boolean {
  const [first, ...others] = pre.textContent.match(/^[ \t]*(?=\S)/gm) ?? [];
  return first !== undefined && others.every((indent) => indent.length > first.length);
}
