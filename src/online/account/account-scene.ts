import { type GenericSchema, safeParse } from 'valibot';
import { Component } from '../../play/dom';
import type { Display, Scene } from '../../ui/scene';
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

/** A mistake in one field, found before anything is sent. */
class Mistyped extends Error {
  constructor(
    readonly field: FieldName,
    message: string,
  ) {
    super(message);
  }
}

/** Signing in and up, and looking after an account. */
export class AccountScene extends Component implements Scene {
  private page: Page = 'sign-in';
  private isOpen = false;
  private isBusy = false;

  /** With `onSignedIn`, it closes as soon as the player is in. */
  constructor(
    private readonly display: Display,
    private readonly services: Services,
    private readonly close: () => void,
    private readonly onSignedIn?: () => void,
  ) {
    super(markup);
    const { part } = this;
    for (const page of ['sign-in', 'sign-up', 'password', 'delete'] as const) {
      part(`to-${page}`).onclick = () => this.turnTo(page);
    }
    part('account-back').onclick = () =>
      this.page === 'password' || this.page === 'delete' ? this.turnTo('home') : close();
    part('sign-out').onclick = () => this.attempt(() => this.signOut());
    part('sign-out-everywhere').onclick = () => this.attempt(() => this.signOutEverywhere());
    part('account-form').onsubmit = (event) => {
      event.preventDefault();
      void this.attempt(() => this.submit());
    };
  }

  enter(): void {
    this.isOpen = true;
    this.display.screens.show(this.root);
    if (!this.services.account.session) return this.askToSignIn();
    this.turnTo('home');
    this.call('account', {}).catch((error: unknown) => {
      if (this.page === 'home') this.showFailure(error);
    });
  }

  leave(): void {
    this.isOpen = false;
    this.part<HTMLFormElement>('account-form').reset();
  }

  command(): void {
    this.close();
  }

  private field(name: FieldName): HTMLInputElement {
    return this.part(`account-${name}`);
  }

  private askToSignIn(): void {
    const { expiredName } = this.services.account;
    this.field('name').value = expiredName ?? '';
    this.turnTo('sign-in', expiredName === null ? '' : 'Your session has ended. Sign in again.');
  }

  private turnTo(page: Page, news = ''): void {
    const { account } = this.services;
    this.page = this.root.dataset.page = page;
    for (const part of this.root.querySelectorAll<HTMLElement>('[data-for]')) {
      part.hidden = !part.dataset.for?.split(' ').includes(page);
    }
    for (const name of ['password', 'new-password', 'repeat'] as const) this.field(name).value = '';
    // A password manager reads the name, even where it is hidden.
    if (account.session) this.field('name').value = account.session.name;
    this.part('account-heading').textContent = PAGES[page].heading;
    this.part('account-submit').textContent = PAGES[page].action;
    this.part('account-holder').textContent = account.session?.name ?? '';
    this.part('account-news').textContent = news;
    this.part('account-complaint').textContent = '';
    const firstField = this.root.querySelector<HTMLElement>('.field:not([hidden]) input');
    (firstField ?? this.part('account-back')).focus();
  }

  /** One at a time. The buttons stay enabled, since a disabled one would lose the focus. */
  private async attempt(action: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.root.setAttribute('aria-busy', 'true');
    this.part('account-complaint').textContent = this.part('account-news').textContent = '';
    try {
      await action();
    } catch (error) {
      this.showFailure(error);
    } finally {
      this.isBusy = false;
      this.root.removeAttribute('aria-busy');
    }
  }

  private showFailure(error: unknown): void {
    const code = error instanceof CallFailed ? error.code : null;
    if (code === 'signed-out') return this.askToSignIn();
    const isMistyped = error instanceof Mistyped;
    this.part('account-complaint').textContent = isMistyped ? error.message : explain(error);
    const culprit = isMistyped
      ? error.field
      : (code === 'name-taken' && 'name') || (code === 'wrong-password' && 'password');
    if (!culprit) return;
    this.field(culprit).focus();
    this.field(culprit).select();
  }

  private async submit(): Promise<void> {
    if (this.page === 'password') return this.changePassword();
    if (this.page === 'delete') return this.deleteAccount();
    if (this.page !== 'home') return this.signIn(this.page === 'sign-up');
  }

  private async signIn(isNew: boolean): Promise<void> {
    const { client, account, outbox } = this.services;
    const body = {
      name: this.checked('name', Name),
      password: isNew ? this.newPassword() : this.password(),
    };
    const route = isNew ? 'accounts' : 'sessions';
    const session = await client.json(Session, route, { method: 'POST', body });
    if (isNew) outbox.discard(session.name);
    account.begin(session);
    if (!this.onSignedIn) return this.turnTo('home', isNew ? 'Your account is ready.' : '');
    if (this.isOpen) this.close();
    this.onSignedIn();
  }

  private async changePassword(): Promise<void> {
    const body = { password: this.password(), newPassword: this.newPassword() };
    await this.call('account/password', { method: 'PUT', body });
    this.turnTo('home', 'Your password is changed.');
  }

  private async deleteAccount(): Promise<void> {
    const { account, outbox } = this.services;
    const name = this.field('name').value;
    // Another tab may have signed in as someone else since this page was shown.
    if (account.session && account.session.name !== name) return this.turnTo('home');
    await this.call('account', { method: 'DELETE', body: { password: this.password() } });
    outbox.discard(name);
    this.forgetSession('Your account and its scores are deleted.');
  }

  /** This browser forgets the session whether or not the server hears of it. */
  private async signOut(): Promise<void> {
    const told = this.call('session', { method: 'DELETE' });
    this.forgetSession('You are signed out.');
    told.catch(explain);
  }

  private async signOutEverywhere(): Promise<void> {
    await this.call('sessions', { method: 'DELETE' });
    this.forgetSession('You are signed out on every device.');
  }

  private forgetSession(news: string): void {
    this.services.account.forget();
    this.field('name').value = '';
    this.turnTo('sign-in', news);
  }

  private call(route: string, call: Call): Promise<string> {
    const { account, client } = this.services;
    return account.signed((token) => client.text(route, { ...call, token }));
  }

  private checked(name: FieldName, schema: GenericSchema<string, string>): string {
    const result = safeParse(schema, this.field(name).value);
    if (!result.success) throw new Mistyped(name, result.issues[0].message);
    return result.output;
  }

  private password(): string {
    if (this.field('password').value === '') throw new Mistyped('password', 'Type your password.');
    return this.field('password').value;
  }

  private newPassword(): string {
    const typed = this.checked('new-password', NewPassword);
    if (typed !== this.field('repeat').value) {
      throw new Mistyped('repeat', 'The two passwords differ.');
    }
    return typed;
  }
}
