import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { TEXT as LESSON_TEXT } from '../src/ui/lessons/text.ts';
import { INSECURE_HOST } from './support/browser.ts';
import { expect, expectAccessible, openPanel, runner, test } from './support/fixtures.ts';
import { startBots, startServer } from './support/server.ts';

/** Through a real paste, since a page on plain http cannot read the clipboard. */
async function copied(page: Page): Promise<string> {
  const blank = await page.context().newPage();
  await blank.setContent('<input autofocus>');
  await blank.getByRole('textbox').press('ControlOrMeta+v');
  const text = await blank.getByRole('textbox').inputValue();
  await blank.close();
  return text;
}

test('whoever created the room presents, also after a reload', async ({ visit }) => {
  const lecturer = await visit({ name: 'Grace', delay: 900, bots: 0 });
  const student = await visit({ name: 'Ada' });
  await student.setViewportSize({ width: 360, height: 740 });
  await lecturer.getByRole('button', { name: 'Add bot' }).click();
  await lecturer.reload();
  const panel = await openPanel(lecturer, 'Class');
  await expect(panel).toContainText('npm run start:lan');
  await expect(await openPanel(student, 'Class')).toContainText('Grace presents in this room.');

  await panel.getByRole('button', { name: 'Send my settings' }).click();
  await expect(student.getByRole('slider', { name: 'Delay' })).toHaveValue('900');
  await panel.getByRole('button', { name: 'Pin Bot 1' }).click();
  await expect(student.locator('[data-lane]').nth(1)).toHaveAttribute('data-lane', 'bot');
  await panel.getByRole('checkbox', { name: 'Allow Tag' }).click();
  await expect(student.getByRole('button', { name: 'Tag', exact: true })).toBeDisabled();
  await student.keyboard.press('f');
  await expect(student.locator('[data-lane=self]')).toContainText('Denied');
  await lecturer.getByRole('button', { name: 'Lessons' }).click();
  await openPanel(lecturer, 'Class');
  await panel.getByRole('button', { name: 'Send my lesson' }).click();
  await expect(student.getByRole('heading', { name: 'Feel the delay' })).toBeVisible();

  // Sent again, it starts over for a student who is in it, playing a trace, paused and scrolled away.
  const guesses = student.locator('.lesson-options button');
  await guesses.first().click();
  const trace = { name: 'a.csv', mimeType: '', buffer: Buffer.from('t_ms,rtt_ms\n0,20\n50,20') };
  await (await openPanel(student, 'Network')).locator('[type=file]').setInputFiles(trace);
  await expect(student.locator('[data-replay]')).not.toHaveCount(0);
  await student.getByRole('button', { name: 'Pause' }).click();
  await student.getByRole('button', { name: 'Open the inspector' }).click();
  await expect(student.getByRole('region', { name: 'Inspector', exact: true })).toBeInViewport();
  await panel.getByRole('button', { name: 'Send my lesson' }).click();
  await expect(guesses.first()).toBeInViewport();
  await expect(student.locator('[data-replay]')).toHaveCount(0);
  await expect(student.getByRole('button', { name: 'Pause' }).first()).toBeVisible();
  await expect(student.getByRole('button', { name: 'Remove bot' })).toBeDisabled();
  const late = await visit({ name: 'Bo' });
  await expect(late.getByRole('heading', { name: 'Feel the delay' })).toBeVisible();

  await panel.getByRole('button', { name: 'Remove Ada' }).dblclick({ delay: 80 });
  await student.reload();
  await expect(student.getByText('The presenter removed you from this room.')).toBeVisible();
  await expect(lecturer.locator('[data-lane=player]')).toHaveText([/Bo/]);
  await panel.getByRole('button', { name: 'Let back in Ada' }).click();
  await expect(panel.locator('.player-list')).not.toContainText('Ada');
  await student.getByRole('button', { name: 'Join again' }).click();
  await expect(lecturer.locator('[data-lane=player]')).toHaveCount(2);
});

test('the class answers back, and the presenter reveals and exports it', async ({ visit }) => {
  const lecturer = await visit({ lesson: 'delay', bots: 0 });
  const student = await visit({ name: '=李雷' });
  await student.setViewportSize({ width: 390, height: 720 });
  const panel = await openPanel(lecturer, 'Class');
  const guesses = panel.getByRole('group', { name: 'The class’s guesses' });
  const told = /the presenter sees your name/;
  // Sent twice, the same guess is counted afresh.
  for (const _ of ['first', 'again']) {
    await panel.getByRole('button', { name: 'Send my lesson' }).click();
    await expect(guesses).toContainText('0 of 1 answered');
    await expect(student.getByText(told)).toBeInViewport();
    await student.getByRole('button', { name: 'At once' }).click();
    await expect(guesses).toContainText('1 of 1 answered');
    await expect(guesses.getByRole('listitem')).toHaveCount(0);
    await guesses.getByRole('button', { name: 'Reveal guesses' }).click();
    await expect(guesses.getByRole('listitem')).toHaveText([/^At once 1$/, / 0$/, / 0$/]);
  }
  await expect(lecturer.getByText(told)).toHaveCount(0);
  const run = async () => {
    await expect(student.getByText(LESSON_TEXT.en.measuring.move)).toBeVisible();
    await student.keyboard.press('ArrowRight', { delay: 200 });
  };
  await run();
  await student.getByRole('button', { name: LESSON_TEXT.en.setIt }).click();
  await run();
  await expect(guesses).toContainText('1 finished');
  await student.close();

  await expect(panel.getByRole('row', { name: '=李雷' }).getByRole('cell').first()).toHaveText('●');
  const download = lecturer.waitForEvent('download');
  await panel.getByRole('button', { name: 'Export CSV' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv).toMatch(/^\ufeff"name",.*\r\n"'=李雷",2,[01],1,yes,At once,0,At once,0,no,/);
});

test('a new room is its maker’s, and its key goes only into the presenter link', async ({
  visit,
  server,
  relay,
  context,
}) => {
  const lecturer = await visit({}, { url: relay.url });
  const exposed: string[] = [];
  context.on('request', (request) => exposed.push(request.url()));
  lecturer.on('framenavigated', (frame) => exposed.push(frame.url()));
  lecturer.on('websocket', (socket) => exposed.push(socket.url()));
  await lecturer.getByRole('button', { name: 'New room' }).click();
  await lecturer.waitForURL(/room=r-/);
  const panel = await openPanel(lecturer, 'Class');
  await panel.getByRole('button', { name: 'Copy presenter link' }).click();
  await expect(lecturer.getByText('Presenter link copied.')).toBeVisible();
  const link = new URL(await copied(lecturer));
  const key = link.hash.split('=')[1]!;

  const other = await context.newPage();
  await other.goto(`${server.url}${link.search}#presenter=wrong`);
  await expect(other.getByText('That is not the presenter link of this room.')).toBeVisible();
  await other.goto(`${other.url()}${link.hash}`);
  await expect(other.getByText('You present in this room')).toBeVisible();
  await other.getByRole('button', { name: 'Copy link' }).click();
  await expect(other.getByText('Link copied.')).toBeVisible();
  exposed.push(other.url(), await copied(other), await lecturer.content(), await other.content());
  expect(exposed.filter((text) => text.includes(key))).toEqual([]);

  relay.goDead();
  await panel.getByRole('button', { name: 'Send my settings' }).click();
  await expect(panel).toContainText('Waiting for the server to confirm');
  relay.recover();
  await expect(panel).toContainText('Sent to 1 person.');
  relay.goDead();
  await panel.getByRole('button', { name: 'Send my settings' }).click();
  relay.cut();
  await expect(panel).toContainText('Not confirmed');
});

test('the projector layout and Copy link give the LAN address', async ({ visit, context }) => {
  await context.route('**/address', (route) => route.fulfill({ json: { lanUrl: 'http://192.0.2.7:3101/' } }));
  const page = await visit({ room: 'week 3', name: 'Grace', delay: 900, xray: 1 });
  await (await openPanel(page, 'Class')).getByRole('checkbox', { name: 'Projector layout' }).check();
  await page.getByRole('button', { name: 'Close panel' }).click();
  const projector = page.getByRole('region', { name: 'Projector' });
  await expect(projector.getByRole('link')).toHaveText('http://192.0.2.7:3101/?room=week+3&autopilot=0');
  await expect(projector.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await copied(page)).toMatch('http://192.0.2.7:3101/?room=week+3&delay=900');
});

test('a student joins over plain http, takes a name, passes the link on and makes a room', async ({
  visit,
}) => {
  // A name that resolves to loopback must be allowed, and its origin holds the port.
  const portFinder = await startServer();
  await portFinder.stop();
  const url = `http://${INSECURE_HOST}:${portFinder.port}/`;
  const server = await startServer('--port', portFinder.port, '--allow-origin', url);
  try {
    const lecturer = await visit({}, { url: server.url });
    const student = await visit({}, { url });
    expect(await student.evaluate(() => isSecureContext)).toBe(false);
    await student.getByRole('textbox', { name: 'Your name' }).fill('李雷');
    await expect(lecturer.locator('[data-lane=player]')).toContainText('李雷');
    await student.getByRole('button', { name: 'Copy link' }).click();
    await expect(student.getByText('Link copied.')).toBeVisible();
    expect(await copied(student)).toMatch(`${url}?room=`);
    await student.getByRole('button', { name: 'New room' }).click();
    await student.waitForURL(/room=r-/);
    await expect(student.locator('[data-lane=self]')).toContainText('Presenter');
  } finally {
    await server.stop();
  }
});

test('with 100 players your own lane stays in view, on the same scale as the last', async ({
  visit,
  server,
}) => {
  const page = await visit({ room: 'bots-0', bots: 0 });
  const bots = startBots(server, 99, 30);
  try {
    await expect(page.locator('[data-lane]')).toHaveCount(100, { timeout: 20_000 });
    const last = page.locator('[data-lane]').last();
    await last.scrollIntoViewIfNeeded();
    await expect(last.locator('[data-track=client] path')).toHaveAttribute('d', /^M/);
    await expect(runner(page, 'self', 'client')).toBeInViewport();
    const [ownRail, lastRail] = await Promise.all(
      [page, last].map((lane) => lane.locator('.rail').first().boundingBox()),
    );
    expect([lastRail!.x, lastRail!.width]).toEqual([ownRail!.x, ownRail!.width]);
  } finally {
    bots.kill();
  }
});
