// A file field can't be styled, so a screen hides it and puts a button just before it.

/** The button's `click` listener. */
export function chooseFile({ currentTarget }: Event): void {
  ((currentTarget as Element).nextElementSibling as HTMLInputElement).click();
}

/** Makes the field's `change` listener, which passes on one file or more. */
export function takeFiles(take: (files: File[]) => void): (event: Event) => void {
  return ({ target }) => {
    const field = target as HTMLInputElement;
    const files = [...(field.files ?? [])];
    // The field is emptied so that picking the same file again counts as a change.
    field.value = '';
    if (files.length > 0) take(files);
  };
}
