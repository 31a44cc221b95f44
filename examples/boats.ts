import { InputQueue, Interpolator, Predictor } from 'lagtrack/netcode';

export const STEP_MS = 20;

export type Boat = { x: number; y: number; vx: number; vy: number };
export type Stroke = { seq: number; ax: number; ay: number };
/** What the server tells each player, as often as it likes. */
export type Report = { t: number; ack: number; own: Boat; rival: Boat };

const MOORED: Boat = { x: 0, y: 0, vx: 0, vy: 0 };

/** The rules: pure, and run by both sides. */
function row(boat: Boat, { ax, ay }: Stroke): Boat {
  const vx = 0.9 * boat.vx + Math.sign(ax);
  const vy = 0.9 * boat.vy + Math.sign(ay);
  return { x: boat.x + vx, y: boat.y + vy, vx, vy };
}

/** The server keeps one for each player, and calls `step` every STEP_MS. */
export class Seat {
  boat = MOORED;
  readonly strokes = new InputQueue<Stroke>(0, { bankSteps: 100, window: 200 });

  step(stepNumber: number): void {
    this.strokes.play(stepNumber, (stroke) => (this.boat = row(this.boat, stroke)));
  }

  report(t: number, rival: Seat): Report {
    return { t, ack: this.strokes.ack, own: this.boat, rival: rival.boat };
  }
}

export class Player {
  private readonly own = new Predictor(row, MOORED);
  private readonly rival = new Interpolator();
  private seq = 0;

  /** Prediction: call every STEP_MS, and send the result to `seat.strokes.push`. */
  steer(ax: number, ay: number): Stroke {
    const stroke = { seq: ++this.seq, ax, ay };
    this.own.predict(stroke);
    return stroke;
  }

  /** Reconciliation: call with each report, in order. */
  receive({ t, ack, own, rival }: Report, nowMs: number): void {
    this.own.reconcile(own, ack);
    this.rival.push({ t, x: rival.x, y: rival.y }, nowMs);
  }

  /** Interpolation: call on every frame. */
  view(nowMs: number): Record<'own' | 'rival', { x: number; y: number }> {
    return { own: this.own.state, rival: this.rival.sample(nowMs) };
  }
}
