import type { ReactNode } from 'react';

interface Props<Mark extends string> {
  /** By the name that the stylesheet draws each mark under. */
  names: Partial<Record<Mark, string>>;
  counts: Partial<Record<Mark, number>>;
}

export function Legend<Mark extends string>({ names, counts }: Props<Mark>): ReactNode {
  return (
    <ul className="legend">
      {(Object.keys(names) as Mark[]).map((mark) => (
        <li key={mark} data-mark={mark}>
          {names[mark]} {counts[mark] !== undefined && <b>{counts[mark]}</b>}
        </li>
      ))}
    </ul>
  );
}
