import { uniq } from 'lodash-es';
import type { StoredName } from './storage-key';

interface Value {
  readonly name: StoredName;
  saveAgain(): void;
}

/** The stored values whose last change couldn't be written. Every `Stored` reports here. */
class FailedSaves {
  /** Called when a value joins the list or leaves it. */
  onChange = (): void => {};
  private readonly values = new Set<Value>();

  get names(): StoredName[] {
    return uniq([...this.values].map(({ name }) => name));
  }

  report(value: Value, hasFailed: boolean): void {
    if (hasFailed === this.values.has(value)) return;
    if (hasFailed) this.values.add(value);
    else this.values.delete(value);
    this.onChange();
  }

  retry(): void {
    for (const value of this.values) value.saveAgain();
  }
}

export const failedSaves = new FailedSaves();
