import type { ReactNode } from 'react';
import type { Excerpt } from './excerpt.ts';
import './source-code.css';

interface Props {
  excerpt: Excerpt;
  /** Lines that contain any of these are marked. */
  marked?: readonly string[];
}

/** Shows a piece of the source that this page is running. */
export function SourceCode({ excerpt: { path, firstLine, lines }, marked = [] }: Props): ReactNode {
  return (
    <figure className="source-code">
      <figcaption>
        {path}:{firstLine}
      </figcaption>
      <pre tabIndex={0} lang="en">
        {lines.map((line, index) => (
          <code
            key={index}
            data-comment={/^\s*(\/\/|\/?\*)/.test(line)}
            data-marked={marked.some((part) => line.includes(part))}
          >
            {line}
            {'\n'}
          </code>
        ))}
      </pre>
    </figure>
  );
}
