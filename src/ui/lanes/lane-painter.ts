import type { LaneFrame } from '../../analysis/tracks.ts';
import { TRACK_LENGTH } from '../../game/runner.ts';
import { alongRail, type PaintContext, RunnerPainter } from './runner-painter.ts';

/** Paints one lane: its two runners, and the gap between them. */
export class LanePainter {
  inView = true;
  private readonly client: RunnerPainter;
  private readonly server: RunnerPainter;
  private readonly band: HTMLElement;
  private readonly label: HTMLElement;

  constructor(lane: Element) {
    const find = (selector: string): HTMLElement => lane.querySelector(selector)!;
    this.client = new RunnerPainter(find('[data-track=client] [data-runner]'));
    this.server = new RunnerPainter(find('[data-track=server] [data-runner]'));
    this.band = find('.gap-band');
    this.label = find('.gap-label');
  }

  paint(frame: LaneFrame | undefined, nowMs: number): void {
    const context: PaintContext = { nowMs, inView: this.inView };
    const { client, server } = frame ?? {};
    this.client.paint(client, context);
    this.server.paint(server, context);
    if (!this.inView) return;

    const gap = client && server ? Math.abs(client.x - server.x) : 0;
    const left = Math.min(client?.x ?? 0, server?.x ?? 0);
    const label = gap < 0.5 ? '' : gap.toFixed(0);
    this.band.style.transform = `translateX(${alongRail(left)}) scaleX(${gap / TRACK_LENGTH})`;
    if (client && server) this.label.style.transform = `translateX(${labelPlace(client.x, server.x)})`;
    if (label !== this.label.textContent) this.label.textContent = label;
  }

  dispose(): void {
    this.client.dispose();
    this.server.dispose();
  }
}

/** The middle of the gap, unless the Server runner would stand in the number there. */
function labelPlace(clientX: number, serverX: number): string {
  const [middle, server] = [alongRail((clientX + serverX) / 2), alongRail(serverX)];
  return clientX > serverX
    ? `min(max(${middle}, ${server} + var(--clearance)), var(--furthest))`
    : `min(${middle}, ${server} - var(--clearance))`;
}
