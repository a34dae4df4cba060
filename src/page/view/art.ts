/** `ghost ghost-red` is drawn by `as-ghost as-red`. styles/characters.css says why they differ. */
export function artClasses(classes: string): string {
  return `as-${classes.replace(' ghost-', ' ').replaceAll(' ', ' as-')}`;
}
