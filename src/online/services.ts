import type { App } from '../page/app';
import type { Account } from './account/account';
import type { Client } from './client';
import type { Outbox } from './scores/outbox';

/** What the screens of accounts and scores share. */
export interface Services {
  readonly app: App;
  readonly client: Client;
  readonly account: Account;
  readonly outbox: Outbox;
}
