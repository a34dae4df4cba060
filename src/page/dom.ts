/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found as T;
}

/** A new element. Strings among the children become text, never markup. */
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

/** Replaces an element's children with a list that may be too long to spread into a call. */
export function fill(parent: Element, children: readonly Node[]): void {
  const fragment = document.createDocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
}

/** Sets CSS custom properties by their bare names. `undefined` removes one. */
export function setVariables(
  target: HTMLElement,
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
