import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Queue } from '../queue';

/** scrypt's N, r and p, from OWASP's advice. They take 32 MB. Each hash stores the cost that it used. */
const COST = [2 ** 15, 8, 3];
const KEY_BYTES = 32;

/** Hashes passwords one at a time, which leaves the other cores to the games. */
export class Passwords {
  private readonly queue: Queue;

  constructor(mostWaiting: number) {
    this.queue = new Queue(mostWaiting);
  }

  async hash(password: string): Promise<string> {
    const salt = randomBytes(16).toString('base64url');
    const key = await this.queue.run(() => derive(password, salt, COST));
    return ['scrypt', ...COST, salt, key.toString('base64url')].join('$');
  }

  async matches(password: string, hash: string): Promise<boolean> {
    const [, N, r, p, salt, key] = hash.split('$');
    const derived = await this.queue.run(() => derive(password, salt, [N, r, p].map(Number)));
    return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
  }
}

function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they encode an accent.
    const text = password.normalize('NFKC');
    scrypt(text, salt, KEY_BYTES, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
