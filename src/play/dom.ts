/** A new element with classes. Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  if (className) created.className = className;
  created.append(...children);
  return created;
}

/** A new element with attributes. Strings among the children become text, never markup. */
export function build<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = element(tag, '', ...children);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  return created;
}

/** A new SVG element with attributes. */
export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Node[]
): SVGElement {
  const created = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, String(value));
  created.append(...children);
  return created;
}

/** Replaces an element's children with a list that may be too long to spread into a call. */
export function fill(parent: Element, children: readonly Node[]): void {
  const fragment = document.createDocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
}

/** Sets CSS custom properties by their bare names. `undefined` removes one. */
export function setVariables(
  target: ElementCSSInlineStyle,
  variables: Record<string, string | number | undefined>,
): void {
  for (const [name, value] of Object.entries(variables)) {
    target.style.setProperty(`--${name}`, String(value ?? ''));
  }
}

export function isTextField(target: EventTarget | null): target is HTMLInputElement {
  const typed = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])';
  return target instanceof Element && target.matches(typed);
}

/** Adds an element for a while: it is removed again when the signal aborts. */
export function appendUntil(signal: AbortSignal, parent: Element, child: Element): void {
  parent.append(child);
  signal.addEventListener('abort', () => child.remove());
}

/** Stops a click from moving the focus to a control, where Enter or Space would press it again. */
export function keepFocusOff(control: HTMLElement): void {
  control.onmousedown = (event) => event.preventDefault();
}
