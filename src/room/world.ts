import { Bot } from '../game/bot.ts';
import { MAX_BOTS } from '../game/limits.ts';
import { lastSendTick, TICKS_PER_SECOND, ticksIn } from '../game/time.ts';
import type { Random } from '../netcode/random.ts';
import type { Profile, ToClient } from '../protocol/notices.ts';
import { type Baseline, SnapshotEncoder } from '../protocol/snapshot-codec.ts';
import { Player } from './player.ts';

/** What a room needs from outside, so that a test can supply it from a seed. */
export interface Environment {
  sendRateHz: number;
  random: Random;
  newId: () => string;
  /** Since 1970, and only for showing join times. */
  wallClockMs: () => number;
}

/** A quiet room still tells the time now and then, so that clients' clocks cannot drift. */
const HEARTBEAT_TICKS = 5 * TICKS_PER_SECOND;
/** After a longer freeze, such as a laptop's sleep, the missed ticks are skipped. */
const MAX_CATCH_UP_TICKS = 2 * TICKS_PER_SECOND;

/** The players of one room: advances them, and broadcasts who they are and where. */
export class World {
  tick: number;
  private readonly slots: (Player | undefined)[] = [];
  private readonly encoder = new SnapshotEncoder();
  /** Since the last roster notice, by id. Undefined for a player who left. */
  private readonly rosterChanges = new Map<string, Profile | undefined>();
  private slotEmptied = false;
  private owesSnapshot = false;
  private readonly environment: Environment;
  private readonly broadcast: (message: ToClient) => void;

  constructor(environment: Environment, broadcast: (message: ToClient) => void, nowMs: number) {
    this.environment = environment;
    this.broadcast = broadcast;
    this.tick = ticksIn(nowMs);
  }

  get players(): Player[] {
    return this.slots.filter((player) => player !== undefined);
  }

  /** In the order of their numbers. */
  get bots(): Player[] {
    return this.ofKind('bot').sort((a, b) => a.profile.number - b.profile.number);
  }

  get baseline(): Baseline {
    return this.encoder.baseline;
  }

  /** No runner can move without a new input, and every change has been sent. */
  get isStill(): boolean {
    if (this.hasChanged || this.owesSnapshot || this.rosterChanges.size > 0) return false;
    return this.players.every(
      ({ profile, queue, runner }) => profile.kind === 'person' && queue.depth === 0 && runner.y === 0,
    );
  }

  addPerson(): Player {
    return this.add('person');
  }

  addBotsUpTo(count: number): void {
    while (this.bots.length < Math.min(count, MAX_BOTS)) this.add('bot', new Bot(this.environment.random));
  }

  removeBot(): void {
    const last = this.bots.at(-1);
    if (last) this.remove(last);
  }

  remove({ profile }: Player): void {
    this.slots[profile.slot] = undefined;
    this.slotEmptied = true;
    this.rosterChanges.set(profile.id, undefined);
  }

  editProfile(player: Player, edit: Partial<Profile>): void {
    player.profile = { ...player.profile, ...edit };
    this.rosterChanges.set(player.profile.id, player.profile);
  }

  advance(nowMs: number): void {
    this.sendRoster();
    const dueTick = ticksIn(nowMs);
    const sendTick = lastSendTick(dueTick, this.environment.sendRateHz);
    this.tick = Math.max(this.tick, dueTick - MAX_CATCH_UP_TICKS);
    while (this.tick < dueTick) {
      this.tick++;
      for (const player of this.slots) player?.play(this.tick);
      if (this.tick === sendTick) this.sendSnapshot();
    }
  }

  private get hasChanged(): boolean {
    return this.slotEmptied || this.slots.some((player) => player?.changed);
  }

  private add(kind: Profile['kind'], bot?: Bot): Player {
    const taken = new Set(this.ofKind(kind).map(({ profile }) => profile.number));
    let number = 1;
    while (taken.has(number)) number++;
    let slot = 0;
    while (this.slots[slot]) slot++;
    const profile: Profile = {
      id: this.environment.newId(),
      slot,
      joinedStep: this.tick + 1,
      joinedAtMs: this.environment.wallClockMs(),
      kind,
      number,
      name: '',
      presence: 'here',
      presenter: false,
    };
    this.rosterChanges.set(profile.id, profile);
    return (this.slots[slot] = new Player(profile, bot));
  }

  private ofKind(kind: Profile['kind']): Player[] {
    return this.players.filter(({ profile }) => profile.kind === kind);
  }

  private sendRoster(): void {
    if (this.rosterChanges.size === 0) return;
    const changed = [...this.rosterChanges.values()].filter((profile) => profile !== undefined);
    const leftIds = [...this.rosterChanges.keys()].filter((id) => !this.rosterChanges.get(id));
    this.rosterChanges.clear();
    this.broadcast({ type: 'roster', changed, leftIds });
  }

  private sendSnapshot(): void {
    const changed = this.hasChanged;
    if (!changed && !this.owesSnapshot && this.tick - this.baseline.step < HEARTBEAT_TICKS) return;
    this.broadcast(this.encoder.encode(this.tick, this.slots));
    for (const player of this.slots) if (player) player.changed = false;
    this.slotEmptied = false;
    // One more snapshot, with no change in it, tells clients that the silence to come means stillness.
    this.owesSnapshot = changed;
  }
}
