import { RECORDED_MS, type Timed } from './recording.ts';

/** The last 30 s of something. Adding is what forgets, so it stays bounded in a tab that draws no frames. */
export class Recent<Item extends Timed> {
  private readonly items: Item[] = [];
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get newest(): Item | undefined {
    return this.items.at(-1);
  }

  add(item: Item): void {
    const { items } = this;
    // A stream's packets and datagrams are handed over separately, so times may cross.
    items.splice(items.findLastIndex(({ atMs }) => atMs <= item.atMs) + 1, 0, item);
    while (items.length > this.capacity || items[0]!.atMs < item.atMs - RECORDED_MS) items.shift();
  }

  between(startMs: number, endMs: number): Item[] {
    return this.items.filter(({ atMs }) => atMs >= startMs && atMs <= endMs);
  }

  clear(): void {
    this.items.length = 0;
  }
}
