/** Takes the game out of an exported page. A parsed document runs nothing and loads nothing. */
export function withoutPage(text: string): string {
  if (!/^\s*</.test(text)) return text;
  const page = new DOMParser().parseFromString(text, 'text/html');
  return page.querySelector('grid-chomp')?.textContent ?? text;
}
