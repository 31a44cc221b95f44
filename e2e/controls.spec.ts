import { hold } from './support/film.ts';
import { drawnX, expect, expectAccessible, restingX, runner, test } from './support/fixtures.ts';
import { layoutFaults } from './support/layout-faults.ts';

const QUICK = { delay: 0, bots: 0 };

test('keys move the runner after a control was clicked, and leave the control alone', async ({ visit }) => {
  const page = await visit(QUICK);
  const speed = page.getByRole('slider', { name: 'Speed' });
  await speed.click();
  const chosen = await speed.inputValue();
  await hold(page, 'ArrowRight', 100);
  expect(await restingX(page)).toBeGreaterThan(100);
  await expect(speed).toHaveValue(chosen);

  const interpolate = page.getByRole('checkbox', { name: 'Interpolate' });
  await interpolate.click();
  // Checked in every frame, since the effect is brief.
  const effect = page.waitForFunction(
    () => document.querySelector<HTMLElement>('[data-effect]')?.dataset.effect,
  );
  await page.keyboard.press('Space');
  expect(await (await effect).jsonValue()).toBe('landing');
  await expect(interpolate).not.toBeChecked();
});

test('the keyboard alone works the controls and the buttons', async ({ visit }) => {
  const page = await visit(QUICK);
  await page.getByRole('checkbox', { name: 'Predict' }).focus();
  await page.keyboard.press('Space');
  await expect(page.getByText('Has no effect without Predict')).toBeVisible();
  await page.getByRole('slider', { name: 'Speed' }).focus();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('spinbutton', { name: 'Speed' })).toHaveValue('6');
  await page.getByRole('textbox', { name: 'Your name' }).pressSequentially('Ada w d');
  expect(await restingX(page)).toBe(100);
  await page.getByRole('button', { name: 'Right' }).focus();
  await hold(page, 'Enter', 200);
  await expect.poll(() => restingX(page)).toBeGreaterThan(100);
});

test('stuck key: movement ends when the window blurs, or the pointer is let go elsewhere', async ({
  visit,
}) => {
  const page = await visit({ ...QUICK, speed: 1 });
  const self = runner(page, 'self', 'client');
  await page.keyboard.down('d');
  await expect(self).toHaveAttribute('data-anim', 'run');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const stoppedX = await restingX(page);
  expect(stoppedX).toBeLessThan(400);

  await page.getByRole('button', { name: 'Right' }).hover();
  await page.mouse.down();
  await page.mouse.move(640, 10);
  await expect.poll(() => drawnX(page, 'self', 'client')).toBeGreaterThan(stoppedX + 5);
  await page.mouse.up();
  expect(await restingX(page)).toBeLessThan(800);
});

test('the URL holds the settings, and a bad value falls back with a notice', async ({ visit }) => {
  const page = await visit({ delay: 'soon', speed: 7, mode: 'tween', name: '<b>Ada</b>' });
  await expect(page.getByText('Ignored “soon” for delay. Allowed: 0–3000.')).toBeVisible();
  const delay = page.getByRole('spinbutton', { name: 'Delay' });
  await expect(delay).toHaveValue('200');
  await delay.fill('');
  await delay.pressSequentially('5000\n');
  await expect(page.getByText('Ignored “5000” for Delay')).toBeVisible();
  await expect(delay).toHaveValue('200');

  await page.getByRole('slider', { name: 'Delay' }).fill('750');
  await page.getByRole('checkbox', { name: 'Reconcile' }).uncheck();
  await expect(page).toHaveURL(/reconcile=0&delay=750&speed=7&mode=tween/);
  const other = await visit();
  await expect(other.locator('[data-lane=player]')).toContainText(
    /<b>Ada<\/b>.*750 ms · speed 7.*Reconcile off/,
  );
  await other.goto(page.url());
  await expect(other.getByRole('slider', { name: 'Delay' })).toHaveValue('750');
  await expect(other.getByRole('radio', { name: 'Tween' })).toBeChecked();
});

test('the first screen fits a projector, and passes axe in light and dark', async ({ visit }) => {
  const page = await visit();
  await expect(page.locator('[data-lane=bot]')).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('[data-lane=self] time')).toHaveText(/^\d\d:\d\d:\d\d$/);
  await expect(page.getByRole('navigation')).toBeInViewport({ ratio: 0.99 });
  expect(await page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
});

test.describe('on a Chinese phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, locale: 'zh-CN' });

  test('the page is in Chinese, fits, takes touch, and remembers a change of language', async ({ visit }) => {
    const page = await visit({ delay: 0, speed: 99 });
    for (const name of ['预测', '和解', '插值'])
      await expect(page.getByRole('checkbox', { name })).toBeChecked();
    await expect(page.getByText('已忽略 speed 的值“99”')).toBeVisible();
    await expect(page.locator('[data-lane=self]')).toContainText(/加入于 \d\d:\d\d:\d\d/);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await expectAccessible(page);
    await page.getByRole('button', { name: '向右' }).tap();
    await expect.poll(() => restingX(page)).toBeGreaterThan(100);

    await page.getByRole('button', { name: 'English' }).tap();
    await expect(page.getByText('Ignored “99” for speed')).toBeVisible();
    const next = await visit();
    await expect(next.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('a reload keeps what was just changed, and leaves the runner with you', async ({ visit }) => {
  const page = await visit({ ...QUICK, autopilot: 1 });
  await expect(page.getByText('On autopilot')).toBeVisible();
  await page.keyboard.press('d');
  const name = page.getByRole('textbox', { name: 'Your name' });
  await name.fill('\u200b');
  await name.press('Enter');
  await expect(name).toHaveValue('');
  await name.fill('😀'.repeat(30));
  await page.getByRole('slider', { name: 'Speed' }).fill('9');
  await page.reload();
  await expect(name).toHaveValue('😀'.repeat(24));
  await expect(page.getByRole('slider', { name: 'Speed' })).toHaveValue('9');
  await expect(page.getByText('On autopilot')).toBeHidden();
  await expect(page).toHaveURL(/speed=9/);
  expect(page.url()).not.toContain('autopilot');
});
