import type { Rate } from './limits';

/** A rate limit: each action spends tokens, which come back at a steady rate. */
export class TokenBucket {
  private left: number;
  private at = performance.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  get isFull(): boolean {
    return this.refill() >= this.rate.burst;
  }

  spend(cost = 1): boolean {
    if (this.refill() < cost) return false;
    this.left -= cost;
    return true;
  }

  private refill(): number {
    const now = performance.now();
    this.left = Math.min(
      this.rate.burst,
      this.left + ((now - this.at) / 1000) * this.rate.perSecond,
    );
    this.at = now;
    return this.left;
  }
}

/** One bucket for each address, kept until a sweep finds it full again. */
export class BucketsByAddress {
  private readonly byAddress = new Map<string, TokenBucket>();

  constructor(private readonly rate: Rate) {}

  spend(address: string): boolean {
    const bucket = this.byAddress.get(address) ?? new TokenBucket(this.rate);
    this.byAddress.set(address, bucket);
    return bucket.spend();
  }

  sweep(): void {
    for (const [address, { isFull }] of this.byAddress) if (isFull) this.byAddress.delete(address);
  }
}
