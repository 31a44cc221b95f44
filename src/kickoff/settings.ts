export interface KickoffSettings {
  /** Each player's own connection: to the server and back, or to the relay between the peers. */
  aRoundTripMs: number;
  aJitterMs: number;
  aLossPct: number;
  bRoundTripMs: number;
  bJitterMs: number;
  bLossPct: number;
  /** Rollback's. Lockstep takes more if the connections need it. */
  inputDelayTicks: number;
  maxRollbackTicks: number;
  /** Loses the packet that first carries B's kick. */
  dropsKick: boolean;
  usesDatagrams: boolean;
  /** The server's clients predict the ball and the rival too. */
  predictsAll: boolean;
}

/** Slow enough that a mispredicted ball reaches the goal before the truth arrives. */
export const DEFAULT_KICKOFF: KickoffSettings = {
  aRoundTripMs: 250,
  aJitterMs: 0,
  aLossPct: 0,
  bRoundTripMs: 250,
  bJitterMs: 0,
  bLossPct: 0,
  inputDelayTicks: 0,
  maxRollbackTicks: 20,
  dropsKick: false,
  usesDatagrams: false,
  predictsAll: false,
};
