import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  type Account,
  ChangePassword,
  DeleteAccount,
  NameQuery,
  type NameStatus,
  SignIn,
  SignUp,
} from '../protocol/api';
import { perAddress, refuseIfExceeded } from '../http/rates';
import { checked } from '../http/refusals';
import type { Limits } from '../limits';
import { Refused } from '../refused';
import type { AccountStore, StoredAccount } from '../store/account-store';
import { Passwords } from './passwords';
import type { Sessions } from './sessions';

export function accountRoutes(
  api: FastifyInstance,
  accounts: AccountStore,
  sessions: Sessions,
  limits: Limits,
): void {
  const passwords = new Passwords(limits.passwordsWaiting);
  const takesPassword = { onRequest: perAddress(api, limits.passwordsPerMinute, 'attempts') };
  const guessed = new WeakMap<FastifyRequest, StoredAccount>();
  const countGuess = api.createRateLimit({
    max: limits.wrongPasswords,
    timeWindow: limits.wrongPasswordsMs,
    keyGenerator: (request) => guessed.get(request)?.id ?? '',
  });

  async function checkPassword(
    request: FastifyRequest,
    account: StoredAccount,
    password: string,
  ): Promise<boolean> {
    // A guess counts before it is tried, or many sent at once would all get through.
    guessed.set(request, account);
    refuseIfExceeded(await countGuess(request), 'wrong passwords for this name');
    const isRight = await passwords.matches(password, account.passwordHash);
    if (isRight) await countGuess(request, { refund: true });
    return isRight;
  }

  api.post('/accounts', takesPassword, async (request, reply) => {
    const { name, password } = checked(SignUp, request.body);
    const account = await accounts.add(name, await passwords.hash(password));
    if (!account) throw new Refused('name-taken', 'That name is taken. Choose another.');
    return reply.code(201).send(await sessions.begin(account));
  });

  api.post('/sessions', takesPassword, async (request, reply) => {
    const { name, password } = checked(SignIn, request.body);
    // An unknown name is refused faster, which leaks nothing: sign-up tells which names are taken.
    const account = await accounts.find(name);
    if (!account || !(await checkPassword(request, account, password))) {
      throw new Refused('wrong-password', 'The name or the password is wrong.');
    }
    return reply.code(201).send(await sessions.begin(account));
  });

  api.get('/name', takesPassword, async ({ query }): Promise<NameStatus> => {
    return { isTaken: Boolean(await accounts.find(checked(NameQuery, query).name)) };
  });

  api.get('/account', async (request): Promise<Account> => {
    const { name, expires } = await sessions.of(request);
    return { name, expires };
  });

  api.delete('/session', async (request, reply) => {
    await accounts.endSession((await sessions.of(request)).tokenHash);
    return reply.code(204).send();
  });

  api.delete('/sessions', async (request, reply) => {
    await accounts.endAllSessions((await sessions.of(request)).id);
    return reply.code(204).send();
  });

  api.put('/account/password', takesPassword, async (request, reply) => {
    // If the password changes meanwhile, perhaps by an earlier try of this request, start again.
    let isChanged = false;
    while (!isChanged) {
      const session = await sessions.of(request);
      const { password, newPassword } = checked(ChangePassword, request.body);
      const knowsPassword =
        (await checkPassword(request, session, password)) ||
        (await checkPassword(request, session, newPassword));
      if (!knowsPassword) throw wrongPassword();
      isChanged = await accounts.changePassword(session, await passwords.hash(newPassword));
    }
    return reply.code(204).send();
  });

  api.delete('/account', takesPassword, async (request, reply) => {
    const session = await sessions.of(request);
    const { password } = checked(DeleteAccount, request.body);
    if (!(await checkPassword(request, session, password))) throw wrongPassword();
    await accounts.remove(session.id);
    return reply.code(204).send();
  });
}

function wrongPassword(): Refused {
  return new Refused('wrong-password', 'The password is wrong.');
}
