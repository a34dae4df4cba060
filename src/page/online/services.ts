import type { Account } from './account/account';
import type { Client } from './client';
import type { Outbox } from './scores/outbox';

/** The page's side of the server's accounts and scores. */
export interface Services {
  readonly client: Client;
  readonly account: Account;
  readonly outbox: Outbox;
}
