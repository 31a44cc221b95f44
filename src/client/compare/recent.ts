export const WINDOW_MS = 10_000;

/** The values of the last ten seconds. */
export class Recent {
  private readonly entries: { atMs: number; value: number }[] = [];

  get count(): number {
    return this.entries.length;
  }

  get sum(): number {
    return this.entries.reduce((sum, { value }) => sum + value, 0);
  }

  get mean(): number | undefined {
    return this.count > 0 ? this.sum / this.count : undefined;
  }

  add(value: number, atMs: number): void {
    this.entries.push({ atMs, value });
    this.expire(atMs);
  }

  expire(nowMs: number): void {
    while (this.entries[0] && this.entries[0].atMs < nowMs - WINDOW_MS) this.entries.shift();
  }
}
