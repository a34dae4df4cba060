import { clamp } from 'lodash-es';

/** A number field's value, held to its limits. Undefined when it is empty. */
export function numberIn({ valueAsNumber, min, max }: HTMLInputElement): number | undefined {
  return Number.isNaN(valueAsNumber) ? undefined : clamp(valueAsNumber, Number(min), Number(max));
}
