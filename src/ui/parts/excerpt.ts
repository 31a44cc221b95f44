export interface Excerpt {
  path: string;
  firstLine: number;
  lines: string[];
}

/**
 * The block that opens on the line containing `opening`, with the comment above it. Import `source` with
 * Vite's `?raw`, so that it is the running code. Throws if the code no longer has that block.
 */
export function excerpt(path: string, source: string, opening: string): Excerpt {
  const lines = source.split(/\r?\n/);
  let first = lines.findIndex((line) => line.includes(opening));
  const indent = lines[first]?.search(/\S/) ?? 0;
  const last = lines.findIndex(
    (line, index) => index > first && /^\s*};?$/.test(line) && line.search(/\S/) === indent,
  );
  if (first < 0 || last < 0) throw new Error(`${path} has no block that opens with "${opening}".`);
  while (/^\s*\/?\*/.test(lines[first - 1] ?? '')) first--;
  return {
    path,
    firstLine: first + 1,
    lines: lines.slice(first, last + 1).map((line) => line.slice(indent)),
  };
}
