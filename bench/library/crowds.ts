import { Interpolator, PlayoutClock } from '../../src/netcode/index.ts';
import { colyseusRoom, setPeerTime } from '../smoothness/colyseus-room.ts';
import { newGeckos } from '../smoothness/peers.ts';
import type { Job } from './timing.ts';

const INTERVAL_MS = 50;
const TRANSIT_MS = 20;
const LAP_SNAPSHOTS = 16;
/** Timed at once, at least, so that reading the timer costs nothing in comparison. */
const BATCH_CALLS = 500;
const FRAMES_PER_SNAPSHOT = 3;

/** Decoded snapshots of entities that run in circles, one list for each step of the lap. */
type Lap = { id: string; x: number; y: number }[][];

/** Some entities, in the hands of one library. */
interface Crowd {
  push(lapStep: number, t: number, nowMs: number): void;
  /** Reads every position, and returns their sum. */
  draw(nowMs: number): number;
}

export function newLap(entityCount: number): Lap {
  return Array.from({ length: LAP_SNAPSHOTS }, (_, step) =>
    Array.from({ length: entityCount }, (_, id) => {
      const angle = id + (2 * Math.PI * step) / LAP_SNAPSHOTS;
      return { id: String(id), x: 100 + 40 * Math.cos(angle), y: 100 + 40 * Math.sin(angle) };
    }),
  );
}

export function lagtrackCrowd(lap: Lap, clock?: PlayoutClock): Crowd {
  const interpolators = lap[0]!.map(() => new Interpolator({ clock }));
  return {
    push(lapStep, t, nowMs) {
      let index = 0;
      for (const { x, y } of lap[lapStep]!) interpolators[index++]!.push({ t, x, y }, nowMs);
    },
    draw(nowMs) {
      let sum = 0;
      for (const interpolator of interpolators) {
        const { x, y } = interpolator.sample(nowMs);
        sum += x + y;
      }
      return sum;
    },
  };
}

/** Patches are decoded beforehand, so a push is only the callbacks by which `Predict` takes them in. */
export function colyseusCrowd(lap: Lap): Crowd {
  const { serverPlayers, players, decoder, clock, predict, patch } = colyseusRoom(
    lap[0]!.length,
    INTERVAL_MS,
  );
  clock.sample(1, 2 * TRANSIT_MS);
  predict.attachAll('players', { fields: ['x', 'y'] });
  const takeIn = decoder.triggerChanges;
  const decoded: unknown[][] = [];
  decoder.triggerChanges = (changes) => decoded.push(changes);
  for (const entities of lap) {
    entities.forEach(({ x, y }, index) => Object.assign(serverPlayers[index]!, { x, y }));
    patch();
  }
  return {
    push(lapStep, t, nowMs) {
      setPeerTime(nowMs);
      clock.sample(t, 2 * TRANSIT_MS);
      takeIn(decoded[lapStep]!);
    },
    draw(nowMs) {
      setPeerTime(nowMs);
      predict.tick(nowMs);
      let sum = 0;
      for (const player of players) sum += predict.value(player, 'x') + predict.value(player, 'y');
      return sum;
    },
  };
}

export function geckosCrowd(lap: Lap): Crowd {
  const interpolation = newGeckos(INTERVAL_MS);
  return {
    push(lapStep, time, nowMs) {
      setPeerTime(nowMs);
      interpolation.snapshot.add({ id: 'snapshot', time, state: lap[lapStep]! });
    },
    draw(nowMs) {
      setPeerTime(nowMs);
      let sum = 0;
      for (const { x, y } of interpolation.calcInterpolation('x y')?.state ?? []) sum += x + y;
      return sum;
    },
  };
}

/** A job for each call, counted per entity. Each has its own crowd, which has been running for a while. */
export function crowdJobs(
  newCrowd: () => Crowd,
  entityCount: number,
): Record<'push' | 'sample' | 'both', Job> {
  const batch = Math.ceil(BATCH_CALLS / entityCount);
  const [pushed, sampled, played] = [0, 1, 2].map(() => drive(newCrowd(), entityCount));
  const frames = Math.max(FRAMES_PER_SNAPSHOT, batch);
  const repeated = (act: () => void): Job => ({
    run() {
      for (let done = 0; done < batch; done++) act();
      return batch * entityCount;
    },
  });
  return {
    push: repeated(pushed!.push),
    sample: { prepare: sampled!.push, run: () => sampled!.draw(frames) },
    both: repeated(() => {
      played!.push();
      played!.draw(FRAMES_PER_SNAPSHOT);
    }),
  };
}

function drive(crowd: Crowd, entityCount: number): { push: () => void; draw: (frames: number) => number } {
  let count = 0;
  function push(): void {
    const t = ++count * INTERVAL_MS;
    crowd.push(count % LAP_SNAPSHOTS, t, t + TRANSIT_MS);
  }
  function draw(frames: number): number {
    for (let frame = 0; frame < frames; frame++) {
      const sum = crowd.draw((count + (frame + 0.5) / frames) * INTERVAL_MS + TRANSIT_MS);
      if (!(sum > 100 * entityCount)) throw new Error('A library drew its entities off their circles.');
    }
    return frames * entityCount;
  }
  while (count < 200) push();
  return { push, draw };
}
