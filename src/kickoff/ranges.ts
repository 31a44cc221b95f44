const ROUND_TRIP = { min: 0, max: 600 };
const JITTER = { min: 0, max: 100 };
const LOSS = { min: 0, max: 20 };
const TICKS = { min: 0, max: 40 };

export const KICKOFF_RANGES = {
  aRoundTripMs: ROUND_TRIP,
  aJitterMs: JITTER,
  aLossPct: LOSS,
  bRoundTripMs: ROUND_TRIP,
  bJitterMs: JITTER,
  bLossPct: LOSS,
  inputDelayTicks: TICKS,
  maxRollbackTicks: TICKS,
};
