import { expect, it } from 'vitest';
import { excerpt } from '../../parts/excerpt.ts';
import { COURSE } from './index.ts';

it('shows reconciliation whole, on one screen', () => {
  const { lines } = COURSE.reconcile.code;
  expect(lines[0]).toMatch(/^\/\*\*/);
  expect(lines.at(-1)).toBe('}');
  expect(lines.length).toBeLessThan(15);
});

it('fails loudly when the code that a lesson shows is gone', () => {
  expect(() => excerpt('a.ts', 'function a() {\n}\n', 'function b(')).toThrow('no block that opens with');
});
