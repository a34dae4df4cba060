import { type GenericSchema, safeParse } from 'valibot';
import { Component } from '../../../play/dom';
import type { Display, Scene } from '../../ui/scene';
import { Name, NewPassword } from '../../../server/protocol/api';
import { type Call, CallFailed, explain, failedWith } from '../client';
import type { Services } from '../services';
import type { SignInRequest } from './account';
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

const DELETED = 'Your account and its scores are deleted.';
const SIGNED_OUT_EVERYWHERE = 'You are signed out on every device.';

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
  /** Who was signed in when the page was turned. Its buttons act on nobody else. */
  private holder?: string;
  /** Whether "Sign out everywhere" was pressed on this page, and may have worked without a word. */
  private mayHaveSignedOut = false;

  /** With a `request`, it closes as soon as the player is in. */
  constructor(
    private readonly display: Display,
    private readonly services: Services,
    private readonly close: () => void,
    private readonly request?: SignInRequest,
  ) {
    super(markup);
    const { part } = this;
    for (const page of ['sign-in', 'sign-up', 'password', 'delete'] as const) {
      part(`to-${page}`).onclick = () => this.turnTo(page);
    }
    part('account-back').onclick = () =>
      this.page === 'password' || this.page === 'delete' ? this.turnTo('home') : close();
    part('sign-out').onclick = () => this.attempt(async () => this.signOut());
    part('sign-out-everywhere').onclick = () => this.attempt(() => this.signOutEverywhere());
    part('account-form').onsubmit = (event) => {
      event.preventDefault();
      void this.attempt(() => this.submit());
    };
  }

  enter(signal: AbortSignal): void {
    const { account } = this.services;
    this.isOpen = true;
    this.display.screens.show(this.root);
    account.watchOtherTabs(() => this.followOtherTab(), signal);
    if (!account.session || this.request) return this.askToSignIn();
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
    if (this.mayHaveSignedOut) return this.showSignedOut(SIGNED_OUT_EVERYWHERE);
    const { expiredName } = this.services.account;
    if (expiredName !== null) void this.tellIfDeleted(expiredName);
    this.turnTo('sign-in', expiredName === null ? '' : 'Your session has ended. Sign in again.');
    this.field('name').value = this.request?.name ?? expiredName ?? '';
  }

  /** A session also ends with its account: on another device, or here if the answer was lost. */
  private async tellIfDeleted(name: string): Promise<void> {
    const { account, outbox } = this.services;
    const news = this.page === 'delete' ? DELETED : `The account ${name} has been deleted.`;
    if (!(await account.isDeleted(name)) || account.session) return;
    account.expiredName = null;
    outbox.discard(name);
    if (this.page !== 'sign-in') return;
    this.part('account-news').textContent = news;
    if (this.field('name').value === name) this.field('name').value = '';
  }

  /** Shows that another tab has signed in or out, and returns whether one has. */
  private followOtherTab(): boolean {
    const { session, expiredName } = this.services.account;
    if (session?.name === this.holder) return false;
    if (session) this.turnTo('home', 'Another tab has signed in to this account.');
    else if (expiredName === this.holder) this.askToSignIn();
    else {
      if (this.holder !== undefined) void this.tellIfDeleted(this.holder);
      this.showSignedOut('Another tab has signed out.');
    }
    return true;
  }

  private turnTo(page: Page, news = ''): void {
    const { account } = this.services;
    this.page = this.root.dataset.page = page;
    for (const part of this.root.querySelectorAll<HTMLElement>('[data-for]')) {
      part.hidden = !part.dataset.for?.split(' ').includes(page);
    }
    for (const name of ['password', 'new-password', 'repeat'] as const) this.field(name).value = '';
    // A password manager reads the name, even where it is hidden.
    if (account.session && !page.startsWith('sign-')) {
      this.field('name').value = account.session.name;
    }
    this.holder = account.session?.name;
    this.mayHaveSignedOut = false;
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
    if (this.isBusy || this.followOtherTab()) return;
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
    if (code === 'signed-out') {
      return this.services.account.session ? void this.followOtherTab() : this.askToSignIn();
    }
    const isMistyped = error instanceof Mistyped;
    const advice = code === 'no-answer' ? ' Try again.' : '';
    this.part('account-complaint').textContent = isMistyped
      ? error.message
      : explain(error) + advice;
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

  private async signIn(isSignUp: boolean): Promise<void> {
    const { account, outbox } = this.services;
    const body = {
      name: this.checked('name', Name),
      password: isSignUp ? this.newPassword() : this.password(),
    };
    const { session, isNew } = isSignUp
      ? await account.signUp(body)
      : { session: await account.signIn(body), isNew: false };
    if (isNew) outbox.discard(session.name);
    account.begin(session);
    const news = isNew ? 'Your account is ready.' : 'Your account was already created.';
    if (!this.request) return this.turnTo('home', isSignUp ? news : '');
    if (this.isOpen) this.close();
    this.request.onSignedIn();
  }

  private async changePassword(): Promise<void> {
    const body = { password: this.password(), newPassword: this.newPassword() };
    await this.call('account/password', { method: 'PUT', body });
    // Another tab may have signed in or out meanwhile, and turned the page.
    if (this.page === 'password') this.turnTo('home', 'Your password is changed.');
  }

  private async deleteAccount(): Promise<void> {
    const name = this.field('name').value;
    const call: Call = { method: 'DELETE', body: { password: this.password() } };
    await this.endSession('account', call, DELETED);
    this.services.outbox.discard(name);
  }

  private signOut(): void {
    this.services.account.signOut();
    this.showSignedOut('You are signed out.');
  }

  private async signOutEverywhere(): Promise<void> {
    try {
      await this.endSession('sessions', { method: 'DELETE' }, SIGNED_OUT_EVERYWHERE);
    } catch (error) {
      this.mayHaveSignedOut ||= failedWith(error, 'no-answer', 'busy');
      throw error;
    }
  }

  private async endSession(route: string, call: Call, news: string): Promise<void> {
    const { account } = this.services;
    const token = account.session?.token ?? '';
    await this.call(route, call);
    account.forget(token);
    // If another tab has signed in meanwhile, the screen shows that already.
    if (!account.session) this.showSignedOut(news);
  }

  private showSignedOut(news: string): void {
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
