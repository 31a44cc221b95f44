import { useInterval } from 'ahooks';
import { useState } from 'react';

/** Slow enough to read, and far slower than frames, which React never follows. */
const POLL_MS = 250;

/** Renders a few times a second with a fresh reading of something that changes outside React. */
export function usePolled<Reading>(read: () => Reading): Reading {
  const [reading, setReading] = useState(read);
  useInterval(() => setReading(read), POLL_MS);
  return reading;
}
