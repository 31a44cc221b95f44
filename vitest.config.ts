import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{src,test,bench,examples}/**/*.test.ts'], testTimeout: 30_000 },
});
