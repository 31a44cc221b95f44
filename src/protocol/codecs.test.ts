import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { INPUT_WINDOW, MAX_BOTS, MAX_PEOPLE } from '../game/limits.ts';
import { Button, NEW_RUNNER } from '../game/runner.ts';
import { InputDecoder, InputEncoder, isPing } from './input-codec.ts';
import { ProtocolError } from './refusal.ts';
import { SnapshotDecoder, SnapshotEncoder } from './snapshot-codec.ts';
import { unzigzag, VarintReader, writeVarint, zigzag } from '../netcode/encoding/varint.ts';

const SEEDED = { seed: 1 };
/** Just short of a width at which a counter might wrap. */
const counters = fc
  .tuple(fc.constantFrom(7, 16, 31, 32, 40), fc.nat(20))
  .map(([bits, short]) => 2 ** bits - short);
const varints = (values) => {
  const bytes = [];
  for (const value of values) writeVarint(bytes, value);
  return new Uint8Array(bytes);
};
/** Noise seldom gets past the first field, so half of these are made of well-formed numbers. */
const garbage = fc.oneof(
  fc.uint8Array({ maxLength: 40 }),
  fc.array(fc.oneof(fc.nat(20), fc.nat(20_000), counters)).map(varints),
);

/** What `decode` returns, or undefined if it refuses. Any other error fails the test. */
function unlessRefused(decode) {
  try {
    return decode();
  } catch (error) {
    if (error instanceof ProtocolError) return undefined;
    throw error;
  }
}

describe('varints', () => {
  it('carry any whole number of either sign below 2^48', () => {
    const property = fc.property(fc.integer({ min: -(2 ** 48), max: 2 ** 48 - 1 }), (value) => {
      const reader = new VarintReader(varints([zigzag(value)]), Error);
      expect([unzigzag(reader.read()), reader.done]).toEqual([value, true]);
    });
    fc.assert(property, SEEDED);
  });

  it('refuse a number that is cut short or endless', () => {
    expect(() => new VarintReader(Uint8Array.of(200), Error).read()).toThrow('ends inside a number');
    expect(() => new VarintReader(new Uint8Array(8000).fill(255), Error).read()).toThrow(
      'longer than 7 bytes',
    );
  });
});

describe('the input codec', () => {
  const run = fc.record({
    buttons: fc.nat(31),
    speed: fc.integer({ min: 1, max: 20 }),
    viewTick: counters,
    count: fc.integer({ min: 1, max: 9 }),
  });
  const packet = fc.record({ offset: fc.nat(600), runs: fc.array(run, { minLength: 1 }) });

  it('round-trips packets that repeat, overtake and skip, across any width', () => {
    const property = fc.property(counters, fc.array(packet), (ack, packets) => {
      const [sender, receiver] = [new InputEncoder(ack), new InputDecoder(ack)];
      for (const { offset, runs } of packets) {
        const inputs = runs
          .flatMap(({ count, buttons, speed, viewTick }) =>
            Array(count).fill({ buttons, speed, ...(buttons & Button.tag && { viewTick }) }),
          )
          .map((input, index) => ({ ...input, seq: ack + 1 + offset + index }));
        const bytes = sender.encode(inputs);
        expect(isPing(bytes)).toBe(false);
        expect(receiver.decode(bytes)).toEqual(inputs);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('makes of any bytes either a refusal or at most a window of legal inputs', () => {
    const isLegal = ({ seq, speed, buttons }) =>
      Number.isSafeInteger(seq) && seq > 0 && speed >= 1 && speed <= 20 && buttons < 32;
    let accepted = 0;
    const property = fc.property(garbage, (bytes) => {
      const inputs = unlessRefused(() => new InputDecoder(0).decode(bytes)) ?? [];
      if (inputs.length > 0) accepted++;
      return inputs.length <= INPUT_WINDOW && inputs.every(isLegal);
    });
    fc.assert(property, { ...SEEDED, numRuns: 5000 });
    expect(accepted).toBeGreaterThan(10);
  });

  it('refuses an enormous run before it makes any of it', () => {
    expect(() => new InputDecoder(0).decode(varints([1, 2 ** 48, 5]))).toThrow('more than 512 inputs');
  });
});

describe('the snapshot codec', () => {
  const runner = fc.record({
    x: fc.nat(1000),
    y: fc.nat(105),
    vy: fc.integer({ min: -14, max: 14 }),
    facing: fc.constantFrom(-1, 1),
    speed: fc.integer({ min: 1, max: 20 }),
    knocks: counters,
    teleports: counters,
  });
  const slot = fc.option(fc.record({ runner, ack: counters }), { nil: undefined });
  const tick = fc.record({ steps: fc.integer({ min: 1, max: 300 }), players: fc.tuple(slot, slot, slot) });

  it('round-trips any rooms across any width, for a client that joins at any time', () => {
    const property = fc.property(counters, fc.array(tick), fc.nat(5), (step, ticks, joinsAt) => {
      const server = new SnapshotEncoder();
      let client;
      for (const [index, { steps, players }] of ticks.entries()) {
        if (index === joinsAt) client = new SnapshotDecoder(JSON.parse(JSON.stringify(server.baseline)));
        const bytes = server.encode((step += steps), players);
        if (!client) continue;
        const decoded = client.decode(bytes);
        expect([decoded.tick, players.map((_, slot) => decoded.players[slot])]).toEqual([step, players]);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('spends one byte on a steady run, and reports stillness only when nothing changed', () => {
    const [server, client] = [new SnapshotEncoder(), new SnapshotDecoder()];
    const packets = [5, 10, 15, 20, 20].map((x, index) =>
      server.encode(index + 1, [{ runner: { ...NEW_RUNNER, x }, ack: x }]),
    );
    expect(packets.slice(2, 4).map(({ length }) => length)).toEqual([1, 1]);
    expect(packets.map((bytes) => client.decode(bytes).still)).toEqual([false, false, false, false, true]);
  });

  it('makes of any bytes either a refusal or no more slots than a room has', () => {
    const property = fc.property(garbage, (bytes) => {
      const codec = new SnapshotDecoder();
      unlessRefused(() => codec.decode(bytes));
      return codec.baseline.rows.length <= MAX_PEOPLE + MAX_BOTS;
    });
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
  });
});
