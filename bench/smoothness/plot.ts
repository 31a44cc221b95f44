import type { Score } from './score.ts';

export interface Series {
  name: string;
  colour: string;
  points: (Score & { label?: string })[];
}

const [WIDTH, HEIGHT] = [720, 420];
const [LEFT, RIGHT, TOP, BOTTOM] = [64, WIDTH - 24, 64, HEIGHT - 56];
const LAG_TICK_MS = 50;

/** Lag against glitches as an SVG, on a white card so that it reads in a dark theme too. */
export function plot(title: string, series: Series[]): string {
  const points = series.flatMap((line) => line.points);
  const lagTicks = Math.ceil(Math.max(...points.map(({ lagMs }) => lagMs)) / LAG_TICK_MS);
  const glitchTicks = Math.ceil(Math.max(...points.map(({ glitchPct }) => glitchPct)));
  const xOf = (lagMs: number): number => Math.round(LEFT + ((RIGHT - LEFT) * lagMs) / LAG_TICK_MS / lagTicks);
  const yOf = (glitchPct: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * glitchPct) / glitchTicks);
  const text = (x: number, y: number, words: string | number, attributes = ''): string =>
    `<text x="${x}" y="${y}" ${attributes}>${words}</text>`;

  const marks = [];
  for (let lagMs = 0; lagMs <= lagTicks * LAG_TICK_MS; lagMs += LAG_TICK_MS) {
    marks.push(text(xOf(lagMs), BOTTOM + 20, lagMs, 'text-anchor="middle"'));
  }
  for (let pct = 0; pct <= glitchTicks; pct += Math.ceil(glitchTicks / 8)) {
    marks.push(`<path d="M${LEFT} ${yOf(pct)}H${RIGHT}" stroke="#e2e8f0"/>`);
    marks.push(text(LEFT - 10, yOf(pct) + 4, `${pct}%`, 'text-anchor="end"'));
  }
  for (const [index, { name, colour, points }] of series.entries()) {
    const places = points.map(({ lagMs, glitchPct, label }) => ({ x: xOf(lagMs), y: yOf(glitchPct), label }));
    const path = places.map(({ x, y }) => `${x},${y}`).join(' ');
    marks.push(`<polyline points="${path}" fill="none" stroke="${colour}" stroke-width="2"/>`);
    for (const { x, y, label } of places) {
      marks.push(`<circle cx="${x}" cy="${y}" r="5" fill="${colour}"/>`);
      if (label) marks.push(text(x + 7, y - 9, label, `fill="${colour}"`));
    }
    marks.push(text(RIGHT, TOP + 22 + 20 * index, `${name} ●`, `fill="${colour}" text-anchor="end"`));
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" fill="#334155">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" rx="8" fill="#fff"/>`,
    text(24, 32, title, 'font-size="16" font-weight="bold"'),
    text((LEFT + RIGHT) / 2, HEIGHT - 12, 'Age of what is drawn, ms', 'text-anchor="middle"'),
    text(-(TOP + BOTTOM) / 2, 20, 'Glitched frames', 'text-anchor="middle" transform="rotate(-90)"'),
    ...marks,
    '</svg>\n',
  ].join('\n');
}
