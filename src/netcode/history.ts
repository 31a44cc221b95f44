/** Remembers recent states, so that a server can judge a shot against what the shooter saw. */
export class History<State> {
  private readonly changes: { t: number; state: State }[] = [];
  private oldest: State;
  private readonly span: number;

  /** `span` is how far back `at` can look, in the unit of `t`. */
  constructor(state: State, span: number) {
    this.oldest = state;
    this.span = span;
  }

  /** Call it when the state changes: a state holds until the next one. */
  record(t: number, state: State): void {
    this.changes.push({ t, state });
    for (let first = this.changes[0]; first && first.t < t - this.span; first = this.changes[0]) {
      this.oldest = first.state;
      this.changes.shift();
    }
  }

  at(t: number): State {
    return this.changes.findLast((change) => change.t <= t)?.state ?? this.oldest;
  }
}
