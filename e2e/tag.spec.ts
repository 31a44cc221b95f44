import { expect, expectAccessible, openPanel, test } from './support/fixtures.ts';

for (const compensate of [1, 0]) {
  test(`perfect aim at a steady run ${compensate ? 'hits with' : 'misses without'} Compensate`, async ({
    visit,
  }) => {
    const shooter = await visit({ delay: 300, bots: 0, compensate });
    const target = await visit({ delay: 0, speed: 2 });
    const panel = await openPanel(shooter, 'Lag compensation');
    await target.getByRole('button', { name: 'Shove' }).click();
    await expect(target.locator('[data-readout=correction]')).toHaveText('80 units');
    await panel.getByRole('button', { name: 'Aim for me' }).click();
    await target.keyboard.down('d');

    const lane = shooter.locator('[data-lane=player]');
    await shooter.waitForFunction(() => document.querySelector('[data-lane=player] [data-beam=pending]'));
    await expect(
      lane.locator(`[data-track=server] [data-beam=${compensate ? 'hit' : 'miss'}]`),
    ).toBeAttached();
    await expect(lane.locator('[data-mark]')).toHaveCount(3);
    const [seen, judged, actual] = (await panel.getByRole('cell').allInnerTexts()).map(Number);
    expect(actual! - seen!).toBeGreaterThan(30);
    expect(Math.abs(judged! - (compensate ? seen! : actual!))).toBeLessThanOrEqual(8);
    await expect(target.getByText('Player 1 tagged you.')).toHaveCount(compensate);
    if (compensate) await expectAccessible(shooter);
  });
}
