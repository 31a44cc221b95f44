import { MAX_BOTS, MAX_PEOPLE } from '../game/limits.ts';
import type { Runner } from '../game/runner.ts';
import { unzigzag, VarintReader, writeVarint, zigzag } from '../netcode/encoding/varint.ts';
import { malformed } from './refusal.ts';

export interface PlayerState {
  readonly runner: Runner;
  /** The last of this player's inputs that `runner` includes. */
  readonly ack: number;
}

export interface RoomSnapshot {
  /** Server time, in ticks. */
  readonly tick: number;
  /** By slot. */
  readonly players: readonly (PlayerState | undefined)[];
  /** Nothing changed since the snapshot before, so the server may now stay quiet until something does. */
  readonly still: boolean;
  /** On a client's stand-in for a quiet server: the tick of the real snapshot that it repeats. */
  readonly repeatsTick?: number;
}

/** What both ends know after a snapshot: per slot, each field's value and how much it last changed. */
export interface Baseline {
  /** A tick. The name is part of the protocol. */
  step: number;
  rows: { values: number[]; changes: number[] }[];
}

type Fields = [number, number, number, number, number, number, number, number];
const EMPTY_SLOT: Fields = [0, 0, 0, 0, 0, 0, 0, 0];
const FIELD_COUNT = EMPTY_SLOT.length;

function toFields({ runner: { x, y, vy, facing, speed, knocks, teleports }, ack }: PlayerState): Fields {
  return [x, ack, y, vy, facing, speed, knocks, teleports];
}

function fromFields(fields: readonly number[]): PlayerState | undefined {
  const [x, ack, y, vy, facing, speed, knocks, teleports] = fields as Fields;
  // No runner has speed 0, so that marks an empty slot.
  return speed === 0 ? undefined : { runner: { x, y, vy, facing, speed, knocks, teleports }, ack };
}

function rowOf({ rows }: Baseline, slot: number): Baseline['rows'][number] {
  if (slot >= MAX_PEOPLE + MAX_BOTS) throw malformed(`There is no slot ${slot}.`);
  while (rows.length <= slot) rows.push({ values: [...EMPTY_SLOT], changes: [...EMPTY_SLOT] });
  return rows[slot]!;
}

/**
 * Both ends expect each field to change as much as it did last time, and only the surprises are sent.
 * A runner that stands still or runs steadily costs nothing.
 */
export class SnapshotEncoder {
  /** A joiner starts its decoder from this. */
  readonly baseline: Baseline = { step: 0, rows: [] };

  /** `tick` must be later than the last one, and `players` at least as long. */
  encode(tick: number, players: readonly (PlayerState | undefined)[]): Uint8Array {
    const bytes: number[] = [];
    writeVarint(bytes, tick - this.baseline.step);
    this.baseline.step = tick;
    for (let slot = 0; slot < players.length; slot++) {
      const player = players[slot];
      const fields = player ? toFields(player) : EMPTY_SLOT;
      const { values, changes } = rowOf(this.baseline, slot);
      const surprises: number[] = [];
      let mask = 0;
      for (let field = 0; field < FIELD_COUNT; field++) {
        const change = fields[field]! - values[field]!;
        if (change !== changes[field]) {
          mask |= 1 << field;
          surprises.push(zigzag(change - changes[field]!));
        }
        values[field] = fields[field]!;
        changes[field] = change;
      }
      if (mask !== 0) for (const value of [slot, mask, ...surprises]) writeVarint(bytes, value);
    }
    return new Uint8Array(bytes);
  }
}

export class SnapshotDecoder {
  readonly baseline: Baseline;

  constructor(baseline: Baseline = { step: 0, rows: [] }) {
    this.baseline = structuredClone(baseline);
  }

  decode(bytes: Uint8Array): RoomSnapshot {
    const reader = new VarintReader(bytes, malformed);
    this.baseline.step += reader.read();
    while (!reader.done) {
      const { changes } = rowOf(this.baseline, reader.read());
      const mask = reader.read();
      for (let field = 0; field < FIELD_COUNT; field++) {
        if (mask & (1 << field)) changes[field]! += unzigzag(reader.read());
      }
    }
    let still = true;
    const players = this.baseline.rows.map(({ values, changes }) => {
      for (let field = 0; field < FIELD_COUNT; field++) {
        values[field]! += changes[field]!;
        still &&= changes[field] === 0;
      }
      return fromFields(values);
    });
    return { tick: this.baseline.step, players, still };
  }
}
