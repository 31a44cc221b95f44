/** Counts something that is limited both in total and per address. */
export class Quota {
  used = 0;
  private readonly usedByAddress = new Map<string, number>();
  private readonly total: number;
  private readonly perAddress: number;

  constructor(total: number, perAddress: number) {
    this.total = total;
    this.perAddress = perAddress;
  }

  /** Takes one, or says which limit is in the way. */
  take(address: string): 'taken' | 'total' | 'address' {
    const held = this.usedByAddress.get(address) ?? 0;
    if (held >= this.perAddress) return 'address';
    if (this.used >= this.total) return 'total';
    this.usedByAddress.set(address, held + 1);
    this.used++;
    return 'taken';
  }

  release(address: string): void {
    const held = this.usedByAddress.get(address)! - 1;
    if (held > 0) this.usedByAddress.set(address, held);
    else this.usedByAddress.delete(address);
    this.used--;
  }
}
