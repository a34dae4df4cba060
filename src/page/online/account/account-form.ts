import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { mapValues } from 'lodash-es';
import { type GenericSchema, safeParse } from 'valibot';
import { Name, NewPassword } from '../../../server/protocol/api';

const FIELDS = {
  name: { label: 'Name', autocomplete: 'username' },
  password: { label: 'Password', autocomplete: 'current-password' },
  'new-password': { label: 'New password', autocomplete: 'new-password' },
  repeat: { label: 'Once more', autocomplete: 'new-password' },
};
export type FieldName = keyof typeof FIELDS;

/** A mistake in one field, found before anything is sent. */
export class Mistyped extends Error {
  constructor(
    readonly field: FieldName,
    message: string,
  ) {
    super(message);
  }
}

/** The account screen's fields. `name`, `password` and `newPassword` throw `Mistyped`. */
export class AccountForm {
  typed: Partial<Record<FieldName, string>> = {};
  private readonly inputs = mapValues(FIELDS, () => createRef<HTMLInputElement>());

  name(): string {
    return this.checked('name', Name);
  }

  password(): string {
    if (!this.typed.password) throw new Mistyped('password', 'Type your password.');
    return this.typed.password;
  }

  newPassword(): string {
    const password = this.checked('new-password', NewPassword);
    if (password !== this.typed.repeat) throw new Mistyped('repeat', 'The two passwords differ.');
    return password;
  }

  /** Selects a field's text, so that typing replaces it. */
  select(name: FieldName): void {
    this.inputs[name].value?.focus();
    this.inputs[name].value?.select();
  }

  field(name: FieldName, autofocus = false): TemplateResult {
    return html`
      <div class="field">
        <label for="account-${name}">${FIELDS[name].label}</label>
        <input
          id="account-${name}"
          type=${name === 'name' ? 'text' : 'password'}
          autocomplete=${FIELDS[name].autocomplete}
          autocapitalize="none"
          spellcheck="false"
          placeholder=${name === 'new-password' ? '8 characters or more' : nothing}
          ?autofocus=${autofocus}
          .value=${live(this.typed[name] ?? '')}
          @input=${() => (this.typed[name] = this.inputs[name].value?.value)}
          ${ref(this.inputs[name])}
        />
      </div>
    `;
  }

  private checked(name: FieldName, schema: GenericSchema<string, string>): string {
    const result = safeParse(schema, this.typed[name] ?? '');
    if (!result.success) throw new Mistyped(name, result.issues[0].message);
    return result.output;
  }
}
