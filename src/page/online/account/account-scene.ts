import type { Command } from '../../../play/input/controls';
import type { Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { explain, failedWith } from '../client';
import type { Online } from '../online';
import type { SignInRequest } from './account';
import { AccountForm, Mistyped } from './account-form';
import { type AccountPage, accountScreen } from './account-screen';

const DELETED = 'Your account and its scores are deleted.';
const SIGNED_OUT_EVERYWHERE = 'You are signed out on every device.';

/** Signs a player in or up, and lets them look after their account. */
export class AccountScene implements Scene {
  readonly form = new AccountForm();
  page: AccountPage = 'sign-in';
  /** Who was signed in when this page was opened. Its buttons act on nobody else. */
  holder?: string;
  news = '';
  complaint = '';
  isBusy = false;
  private isOpen = false;
  /** True when "Sign out everywhere" got no answer on this page, and so may have worked. */
  private mayHaveSignedOut = false;
  private readonly view: View = () => accountScreen(this);

  /** With a `request`, the screen closes as soon as the player has signed in. */
  constructor(
    private readonly online: Online,
    private readonly request?: SignInRequest,
  ) {}

  enter(signal: AbortSignal): void {
    const { account } = this.online;
    this.isOpen = true;
    account.watchOtherTabs(() => this.followOtherTab(), signal);
    if (!account.session || this.request) return this.askToSignIn();
    this.turnTo('home');
    account.call('account').catch((error: unknown) => {
      if (this.page === 'home') this.showFailure(error);
    });
  }

  /** No password stays in the page. */
  leave(): void {
    this.isOpen = false;
    this.form.typed = {};
    this.online.display.screens.redraw();
  }

  command(command: Command): void {
    if (command === 'back') this.back();
  }

  back(): void {
    if (this.page === 'password' || this.page === 'delete') this.turnTo('home');
    else this.online.display.back();
  }

  /** Opens a page with its password fields empty. */
  turnTo(page: AccountPage, news = '', name = this.form.typed.name): void {
    this.page = page;
    this.holder = this.online.account.session?.name;
    this.news = news;
    this.complaint = '';
    this.form.typed = { name: page.startsWith('sign-') ? name : this.holder };
    this.mayHaveSignedOut = false;
    if (this.isOpen) this.online.display.screens.show(this.view);
  }

  private showSignedOut(news: string): void {
    this.turnTo('sign-in', news, '');
  }

  private askToSignIn(): void {
    if (this.mayHaveSignedOut) return this.showSignedOut(SIGNED_OUT_EVERYWHERE);
    const { expiredName } = this.online.account;
    if (expiredName !== null) void this.tellIfDeleted(expiredName);
    const news = expiredName === null ? '' : 'Your session has ended. Sign in again.';
    this.turnTo('sign-in', news, this.request?.name ?? expiredName ?? '');
  }

  /** A session may have ended because its account was deleted, so this asks the server. */
  private async tellIfDeleted(name: string): Promise<void> {
    const { account, outbox } = this.online;
    const news = this.page === 'delete' ? DELETED : `The account ${name} has been deleted.`;
    if (!(await account.isDeleted(name)) || account.session) return;
    account.expiredName = null;
    outbox.discard(name);
    if (this.page !== 'sign-in') return;
    this.news = news;
    if (this.form.typed.name === name) this.form.typed.name = '';
    this.online.display.screens.redraw();
  }

  /** Shows that another tab has signed in or out, and returns whether one has. */
  private followOtherTab(): boolean {
    const { session, expiredName } = this.online.account;
    const { holder } = this;
    if (session?.name === holder) return false;
    if (session) this.turnTo('home', 'Another tab has signed in to this account.');
    else if (expiredName === holder) this.askToSignIn();
    else {
      if (holder !== undefined) void this.tellIfDeleted(holder);
      this.showSignedOut('Another tab has signed out.');
    }
    return true;
  }

  /** Runs one action at a time. The buttons stay enabled, since a disabled one loses the focus. */
  async attempt(action: () => Promise<void> | void): Promise<void> {
    if (this.isBusy || this.followOtherTab()) return;
    this.isBusy = true;
    this.complaint = this.news = '';
    this.online.display.screens.redraw();
    try {
      await action();
    } catch (error) {
      this.showFailure(error);
    } finally {
      this.isBusy = false;
      this.online.display.screens.redraw();
    }
  }

  private showFailure(error: unknown): void {
    if (failedWith(error, 'signed-out')) {
      return this.online.account.session ? void this.followOtherTab() : this.askToSignIn();
    }
    const advice = failedWith(error, 'no-answer') ? ' Try again.' : '';
    this.complaint = error instanceof Mistyped ? error.message : explain(error) + advice;
    this.online.display.screens.redraw();
    if (error instanceof Mistyped) this.form.select(error.field);
    if (failedWith(error, 'name-taken')) this.form.select('name');
    if (failedWith(error, 'wrong-password')) this.form.select('password');
  }

  async submit(): Promise<void> {
    const { page } = this;
    if (page === 'password') return this.changePassword();
    if (page === 'delete') return this.deleteAccount();
    if (page !== 'home') return this.signIn(page === 'sign-up');
  }

  private async signIn(isSignUp: boolean): Promise<void> {
    const { form } = this;
    const { account, outbox } = this.online;
    const { session, isNew } = isSignUp
      ? await account.signUp({ name: form.name(), password: form.newPassword() })
      : await account.signIn({ name: form.name(), password: form.password() });
    if (isNew) outbox.discard(session.name);
    account.begin(session);
    const news = isNew ? 'Your account is ready.' : 'Your account was already created.';
    if (!this.request) return this.turnTo('home', isSignUp ? news : '');
    if (this.isOpen) this.online.display.back();
    this.request.onSignedIn();
  }

  private async changePassword(): Promise<void> {
    const body = { password: this.form.password(), newPassword: this.form.newPassword() };
    await this.online.account.call('account/password', { method: 'PUT', body });
    // Another tab may have signed in or out meanwhile, which turns the page.
    if (this.page === 'password') this.turnTo('home', 'Your password is changed.');
  }

  private async deleteAccount(): Promise<void> {
    const { account, outbox } = this.online;
    const { holder = '' } = this;
    await account.endWith('account', { password: this.form.password() });
    outbox.discard(holder);
    // If another tab has signed in meanwhile, the screen already shows that account.
    if (!account.session) this.showSignedOut(DELETED);
  }

  signOut(): void {
    this.online.account.signOut();
    this.showSignedOut('You are signed out.');
  }

  async signOutEverywhere(): Promise<void> {
    const { account } = this.online;
    try {
      await account.endWith('sessions');
      if (!account.session) this.showSignedOut(SIGNED_OUT_EVERYWHERE);
    } catch (error) {
      this.mayHaveSignedOut ||= failedWith(error, 'no-answer', 'busy');
      throw error;
    }
  }
}
