import { useEffect, useState } from 'react';

const COLOURS = ['ink', 'ink-soft', 'line', 'line-strong', 'accent', 'good', 'warning', 'bad'] as const;

export type Palette = Record<(typeof COLOURS)[number], string>;

export const CHART_FONT = '11px system-ui, sans-serif';

function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Palette;
}

/** The stylesheet's colours, for a canvas, which cannot use its variables. */
export function usePalette(): Palette {
  const [palette, setPalette] = useState(readPalette);
  useEffect(() => {
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    const changed = (): void => setPalette(readPalette());
    scheme.addEventListener('change', changed);
    return () => scheme.removeEventListener('change', changed);
  }, []);
  return palette;
}
