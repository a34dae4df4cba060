import { type GenericSchema, safeParse } from 'valibot';
import { byId } from '../../page/dom';
import { addScreens } from '../../page/lazy';
import { Name, NewPassword, Session } from '../../protocol/api';
import { type Call, CallFailed, explain } from '../client';
import type { Services } from '../services';
import markup from './account.html';

const PAGES = {
  'sign-in': { heading: 'Sign in', action: 'Sign in' },
  'sign-up': { heading: 'Sign up', action: 'Create account' },
  home: { heading: 'Account', action: '' },
  password: { heading: 'Password', action: 'Change password' },
  delete: { heading: 'Delete account', action: 'Delete for good' },
};
type Page = keyof typeof PAGES;
type FieldName = 'name' | 'password' | 'new-password' | 'repeat';

const field = (name: FieldName): HTMLInputElement => byId(`account-${name}`);

/** A mistake in one field, found before anything is sent. */
class Mistyped extends Error {
  constructor(
    readonly field: FieldName,
    message: string,
  ) {
    super(message);
  }
}

/** Lies over the screen that opened it, so a finished game is still there afterwards. */
export class AccountScreen {
  private readonly root: HTMLElement;
  private page: Page = 'sign-in';
  private onSignedIn?: () => void;

  constructor(private readonly services: Services) {
    addScreens(markup);
    this.root = byId('account');
    for (const page of ['sign-in', 'sign-up', 'password', 'delete'] as const) {
      byId(`to-${page}`).onclick = () => this.turnTo(page);
    }
    byId('account-back').onclick = () =>
      this.page === 'password' || this.page === 'delete' ? this.turnTo('home') : this.close();
    byId('sign-out').onclick = () => this.attempt(() => this.signOut());
    byId('sign-out-everywhere').onclick = () => this.attempt(() => this.signOutEverywhere());
    byId('account-form').onsubmit = (event) => {
      event.preventDefault();
      void this.attempt(() => this.submit());
    };
  }

  /** With `onSignedIn`, it closes as soon as the player is in. */
  open(onSignedIn?: () => void): void {
    const { app, account } = this.services;
    this.onSignedIn = onSignedIn;
    const goBack = app.screens.showOver(this.root, byId('account-back'));
    app.screens.closeOver = () => {
      byId<HTMLFormElement>('account-form').reset();
      goBack();
    };
    if (!account.session) return this.askToSignIn();
    this.turnTo('home');
    this.call('account', {}).catch((error: unknown) => {
      if (this.page === 'home') this.complain(error);
    });
  }

  private close(): void {
    if (!this.root.hidden) this.services.app.screens.closeOver?.();
  }

  private askToSignIn(): void {
    const { expiredName } = this.services.account;
    field('name').value = expiredName ?? '';
    this.turnTo('sign-in', expiredName === null ? '' : 'Your session has ended. Sign in again.');
  }

  private turnTo(page: Page, news = ''): void {
    const { account } = this.services;
    this.page = this.root.dataset.page = page;
    for (const part of this.root.querySelectorAll<HTMLElement>('[data-for]')) {
      part.hidden = !part.dataset.for?.split(' ').includes(page);
    }
    for (const name of ['password', 'new-password', 'repeat'] as const) field(name).value = '';
    // A password manager reads the name, even where it is hidden.
    if (account.session) field('name').value = account.session.name;
    byId('account-heading').textContent = PAGES[page].heading;
    byId('account-submit').textContent = PAGES[page].action;
    byId('account-holder').textContent = account.session?.name ?? '';
    byId('account-news').textContent = news;
    byId('account-complaint').textContent = '';
    const firstField = this.root.querySelector<HTMLElement>('.field:not([hidden]) input');
    (firstField ?? byId('account-back')).focus();
  }

  /** One at a time. The buttons stay enabled, since a disabled one would lose the focus. */
  private async attempt(action: () => Promise<void>): Promise<void> {
    if (this.root.hasAttribute('aria-busy')) return;
    this.root.setAttribute('aria-busy', 'true');
    byId('account-complaint').textContent = byId('account-news').textContent = '';
    try {
      await action();
    } catch (error) {
      this.complain(error);
    } finally {
      this.root.removeAttribute('aria-busy');
    }
  }

  private complain(error: unknown): void {
    const code = error instanceof CallFailed ? error.code : null;
    if (code === 'signed-out') return this.askToSignIn();
    const isMistyped = error instanceof Mistyped;
    byId('account-complaint').textContent = isMistyped ? error.message : explain(error);
    const culprit = isMistyped
      ? error.field
      : (code === 'name-taken' && 'name') || (code === 'wrong-password' && 'password');
    if (!culprit) return;
    field(culprit).focus();
    field(culprit).select();
  }

  private async submit(): Promise<void> {
    if (this.page === 'password') return this.changePassword();
    if (this.page === 'delete') return this.deleteAccount();
    if (this.page !== 'home') return this.signIn(this.page === 'sign-up');
  }

  private async signIn(isNew: boolean): Promise<void> {
    const { client, account, outbox } = this.services;
    const body = { name: checked('name', Name), password: isNew ? newPassword() : password() };
    const route = isNew ? 'accounts' : 'sessions';
    const session = await client.json(Session, route, { method: 'POST', body });
    if (isNew) outbox.discard(session.name);
    account.begin(session);
    if (!this.onSignedIn) return this.turnTo('home', isNew ? 'Your account is ready.' : '');
    this.close();
    this.onSignedIn();
  }

  private async changePassword(): Promise<void> {
    const body = { password: password(), newPassword: newPassword() };
    await this.call('account/password', { method: 'PUT', body });
    this.turnTo('home', 'Your password is changed.');
  }

  private async deleteAccount(): Promise<void> {
    const { account, outbox } = this.services;
    const name = field('name').value;
    // Another tab may have signed in as someone else since this page was shown.
    if (account.session && account.session.name !== name) return this.turnTo('home');
    await this.call('account', { method: 'DELETE', body: { password: password() } });
    outbox.discard(name);
    this.leave('Your account and its scores are deleted.');
  }

  /** This browser forgets the session whether or not the server hears of it. */
  private async signOut(): Promise<void> {
    const told = this.call('session', { method: 'DELETE' });
    this.leave('You are signed out.');
    told.catch(explain);
  }

  private async signOutEverywhere(): Promise<void> {
    await this.call('sessions', { method: 'DELETE' });
    this.leave('You are signed out on every device.');
  }

  private leave(news: string): void {
    this.services.account.forget();
    field('name').value = '';
    this.turnTo('sign-in', news);
  }

  private call(route: string, call: Call): Promise<string> {
    const { account, client } = this.services;
    return account.signed((token) => client.text(route, { ...call, token }));
  }
}

function checked(name: FieldName, schema: GenericSchema<string, string>): string {
  const result = safeParse(schema, field(name).value);
  if (!result.success) throw new Mistyped(name, result.issues[0].message);
  return result.output;
}

function password(): string {
  if (field('password').value === '') throw new Mistyped('password', 'Type your password.');
  return field('password').value;
}

function newPassword(): string {
  const typed = checked('new-password', NewPassword);
  if (typed !== field('repeat').value) throw new Mistyped('repeat', 'The two passwords differ.');
  return typed;
}
