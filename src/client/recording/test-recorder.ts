import type { Visitor } from '../../../test/simulation/visitor.ts';
import { Recorder } from './recorder.ts';

/** For tests: records a simulated page, from the point in its frame loop at which the real page does. */
export function record(visitor: Visitor): Recorder {
  const { client, scene, meters } = visitor;
  const recorder = new Recorder(client, scene, () => visitor.nowMs);
  const measure = meters.frame.bind(meters);
  meters.frame = (frame) => {
    measure(frame);
    recorder.frame(frame);
  };
  return recorder;
}
