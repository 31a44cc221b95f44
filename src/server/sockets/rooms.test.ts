import { expect, test, vi } from 'vitest';
import { Button } from '../../game/runner.ts';
import { TICK_MS } from '../../game/time.ts';
import { InputEncoder } from '../../protocol/input-codec.ts';
import { SEAT_HOLD_MS } from '../../room/seating.ts';
import { LIMITS } from '../limits.ts';
import { Monitor } from '../monitor.ts';
import { Rooms } from './rooms.ts';
import { botHello } from '../commands/socket-bot.ts';

function roomOfOne(bots = 0) {
  const monitor = new Monitor();
  const rooms = new Rooms(60, () => () => {}, { ...LIMITS, roomsPerAddress: 1 }, monitor);
  const hosted = rooms.open('a', 'me', 0);
  const connection = hosted.room.join({ send() {}, refuse() {} }, { ...botHello(), bots }, 0);
  const advances = vi.spyOn(hosted.room, 'advance');
  let tick = 0;
  /** Returns how many of the ticks the room took. */
  function run(ticks: number) {
    advances.mockClear();
    for (const end = tick + ticks; tick < end;) rooms.advance(++tick * TICK_MS);
    return advances.mock.calls.length;
  }
  function press(buttons: number) {
    hosted.wake(tick * TICK_MS);
    connection.receive(new InputEncoder(0).encode([{ seq: 1, buttons, speed: 5 }]), tick * TICK_MS);
  }
  return { monitor, rooms, room: hosted.room, connection, run, press, player: hosted.room.world.players[0]! };
}

test('an empty room is freed when its last seat expires, and its creator may open another', () => {
  const { monitor, rooms, connection, run } = roomOfOne();
  run(600);
  connection.close();
  run(SEAT_HOLD_MS / TICK_MS - 1);
  expect(() => rooms.open('b', 'me', 0)).toThrow('One address may open 1 rooms.');
  run(90);
  expect(monitor.rooms).toBe(0);
  expect(rooms.open('b', 'me', 0).name).toBe('b');
});

test('a still room dozes, and answers an input as soon as a busy room does', () => {
  const ticksToAnswer = (bots: number) => {
    const { run, press, player } = roomOfOne(bots);
    run(10);
    const advances = run(100);
    press(Button.right);
    let ticks = 0;
    for (; player.ack === 0 && ticks < 100; ticks++) run(1);
    return { advances, ticks };
  };
  const [busy, still] = [ticksToAnswer(1), ticksToAnswer(0)];
  expect(busy.advances).toBe(100);
  expect(still.advances).toBeLessThan(5);
  expect(still.ticks).toBe(busy.ticks);
});

test('a room does not doze while a runner is in the air, or while a probe waits for its answer', () => {
  const jumping = roomOfOne();
  jumping.press(Button.jump);
  expect(jumping.run(260)).toBe(260);

  const { run, room, connection } = roomOfOne();
  room.join({ send() {}, refuse() {} }, { ...botHello(), previousSecret: connection.hello.secret }, 0);
  expect(run(55)).toBe(55);
});
