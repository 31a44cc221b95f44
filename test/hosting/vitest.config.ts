import { defineConfig } from 'vitest/config';

// These need nginx or a package registry, so `npm test` leaves them out.
export default defineConfig({ test: { include: ['test/hosting/*.check.ts'], testTimeout: 180_000 } });
