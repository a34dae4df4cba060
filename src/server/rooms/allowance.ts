import type { Rate } from './limits';

/** A token bucket. */
export class Allowance {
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

/** One allowance for each address, kept only while some of it is spent. */
export class Allowances {
  private readonly byAddress = new Map<string, Allowance>();

  constructor(private readonly rate: Rate) {}

  spend(address: string): boolean {
    const allowance = this.byAddress.get(address) ?? new Allowance(this.rate);
    this.byAddress.set(address, allowance);
    return allowance.spend();
  }

  sweep(): void {
    for (const [address, { isFull }] of this.byAddress) if (isFull) this.byAddress.delete(address);
  }
}
