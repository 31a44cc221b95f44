import { readFile, writeFile } from 'node:fs/promises';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { TICKS_PER_SECOND } from './src/game/time.ts';
import { attachGateway } from './src/server/sockets/gateway.ts';

/** In development the game shares Vite's port. Vite restarts when the server's code changes. */
const gameServer: Plugin = {
  name: 'game-server',
  configureServer(vite) {
    const close = attachGateway(vite.httpServer as Server, {
      sendRateHz: TICKS_PER_SECOND,
      allowedOrigins: [],
    });
    vite.httpServer?.once('close', () => void close());
  },
};

/** The server sends these as they are, and spends no CPU on compression. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => file.startsWith('assets/'))) {
      const path = join(dir, name);
      const bytes = await readFile(path);
      await writeFile(`${path}.gz`, gzipSync(bytes, { level: 9 }));
      await writeFile(
        `${path}.br`,
        brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
      );
    }
  },
};

/** Left alone, a NODE_ENV of "test" or "development" would ship React's slow, large development build. */
const alwaysProduction: Plugin = {
  name: 'always-production',
  apply: 'build',
  config: () => void (process.env.NODE_ENV = 'production'),
};

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [alwaysProduction, react(), gameServer, mode !== 'static' && precompress],
  resolve: {
    alias: {
      'resize-observer-polyfill': fileURLToPath(new URL('src/ui/resize-observer.ts', import.meta.url)),
    },
  },
  build: {
    outDir: mode === 'static' ? 'dist-static' : 'dist/page',
    modulePreload: { polyfill: false },
    // The first script lists every file that it may load, so short names keep it small.
    rolldownOptions: {
      output: { chunkFileNames: 'assets/[hash].js', assetFileNames: 'assets/[hash][extname]' },
    },
  },
}));
