/** The classes that draw a character, from those that name it: see styles/characters.css. */
export function artClasses(classes: string): string {
  return `as-${classes.replace(' ghost-', ' ').replaceAll(' ', ' as-')}`;
}
