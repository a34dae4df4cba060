import { html, type TemplateResult } from 'lit-html';
import type { AccountScene } from './account-scene';

export type AccountPage = 'sign-in' | 'sign-up' | 'home' | 'password' | 'delete';

const PAGES = {
  'sign-in': { heading: 'Sign in', hint: 'Your best games go on the leaderboard.' },
  'sign-up': {
    heading: 'Sign up',
    hint: "Everyone can see your name. Keep your password safe: it can't be reset.",
  },
  home: { heading: 'Account', hint: '' },
  password: { heading: 'Password', hint: 'This signs you out on every other device.' },
  delete: {
    heading: 'Delete account',
    hint: 'Your name and all your scores leave the leaderboard for good. Type your password to confirm.',
  },
};

export function accountScreen(scene: AccountScene): TemplateResult {
  const { page, holder, news, complaint, isBusy, form } = scene;
  const signOut = (): Promise<void> => scene.attempt(() => scene.signOut());
  const signOutEverywhere = (): Promise<void> => scene.attempt(() => scene.signOutEverywhere());
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void scene.attempt(() => scene.submit());
  };
  const linkTo = (other: AccountPage, label: string): TemplateResult =>
    html`<button id="to-${other}" type="button" @click=${() => scene.turnTo(other)}>
      ${label}
    </button>`;
  const submit = (label: string): TemplateResult =>
    html`<button id="account-submit" class="primary">${label}</button>`;
  const alert = html`<p id="account-complaint" class="complaint" role="alert">${complaint}</p>`;
  // A password manager reads the name even where it is hidden.
  const hiddenName = html`<div hidden>${form.field('name')}</div>`;
  const newPassword = [form.field('new-password'), form.field('repeat')];
  const controls = {
    'sign-in': [form.field('name', true), form.field('password'), alert, submit('Sign in')],
    'sign-up': [form.field('name', true), newPassword, alert, submit('Create account')],
    password: [
      hiddenName,
      form.field('password', true),
      newPassword,
      alert,
      submit('Change password'),
    ],
    delete: [hiddenName, form.field('password', true), alert, submit('Delete for good')],
    home: html`
      ${alert}
      <div class="row">
        <button id="sign-out" type="button" @click=${signOut}>Sign out</button>
        <button id="sign-out-everywhere" type="button" @click=${signOutEverywhere}>
          Sign out everywhere
        </button>
      </div>
      <div class="row">
        ${linkTo('password', 'Change password')} ${linkTo('delete', 'Delete account')}
      </div>
    `,
  };
  const signedIn = html`Signed in as <bdi id="account-holder">${holder}</bdi>`;
  return html`
    <section
      id="account"
      class="screen dialog compact"
      data-page=${page}
      aria-labelledby="account-heading"
      aria-describedby="account-news"
      aria-busy=${isBusy}
    >
      <h2 id="account-heading">${PAGES[page].heading}</h2>
      <p class="hint">${page === 'home' ? signedIn : PAGES[page].hint}</p>
      <p id="account-news" role="status">${news}</p>
      <form id="account-form" class="menu" novalidate @submit=${onSubmit}>
        ${controls[page]}
        <div class="row">
          ${page === 'sign-in' ? linkTo('sign-up', 'Create an account') : ''}
          ${page === 'sign-up' ? linkTo('sign-in', 'I have an account') : ''}
          <button
            id="account-back"
            type="button"
            ?autofocus=${page === 'home'}
            @click=${() => scene.back()}
          >
            Back
          </button>
        </div>
      </form>
    </section>
  `;
}
