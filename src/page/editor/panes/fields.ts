import { clamp } from 'lodash-es';

/** A number field's value, held to its limits. Undefined when it is empty. */
export function numberIn({ valueAsNumber, min, max, step }: HTMLInputElement): number | undefined {
  if (Number.isNaN(valueAsNumber)) return undefined;
  const held = clamp(valueAsNumber, Number(min), Number(max));
  return step === '' ? Math.round(held) : held;
}

/** Shows a value in a field. One that has it already is left alone, and so keeps its caret. */
export function showValue(
  field: HTMLInputElement | HTMLSelectElement,
  value: string | number = '',
): void {
  if (field.value !== String(value)) field.value = String(value);
}

export function optionsOf(names: readonly string[]): HTMLOptionElement[] {
  return names.map((name) => new Option(name));
}

/** Has a button open a hidden file field, and hands over the file that is picked. */
export function onFilePicked(
  button: HTMLElement,
  field: HTMLInputElement,
  take: (file: File) => Promise<void>,
): void {
  button.onclick = () => field.click();
  field.onchange = async () => {
    if (field.files?.[0]) await take(field.files[0]);
    // Otherwise picking the same file again would be no change.
    field.value = '';
  };
}
