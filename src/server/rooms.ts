import { nanoid } from 'nanoid';
import { ProtocolError } from '../protocol/refusal.ts';
import { Room } from '../room/room.ts';
import type { Environment } from '../room/world.ts';

/** All of this process's rooms: made on first use, and freed when empty. */
export class Rooms {
  private readonly byName = new Map<string, Room>();
  private readonly environment: Environment;
  private readonly maxRooms: number;

  constructor(sendRateHz: number, maxRooms: number) {
    this.environment = { sendRateHz, random: Math.random, newId: () => nanoid(10), wallClockMs: Date.now };
    this.maxRooms = maxRooms;
  }

  get count(): number {
    return this.byName.size;
  }

  open(name: string, nowMs: number): Room {
    let room = this.byName.get(name);
    if (room) return room;
    if (this.count >= this.maxRooms) {
      throw new ProtocolError('tooManyRooms', `This server holds ${this.maxRooms} rooms.`);
    }
    room = new Room(name, this.environment, nowMs);
    this.byName.set(name, room);
    return room;
  }

  advance(nowMs: number): void {
    for (const [name, room] of this.byName) {
      room.advance(nowMs);
      if (room.isEmpty) this.byName.delete(name);
    }
  }
}
