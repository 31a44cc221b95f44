#!/usr/bin/env node
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { attachGateway } from './gateway.ts';

const { values } = parseArgs({
  options: {
    port: { type: 'string', default: '3101' },
    host: { type: 'string', default: '127.0.0.1' },
    'send-rate': { type: 'string', default: '60' },
    'allow-origin': { type: 'string', multiple: true, default: [] },
  },
});
const http = createServer(sirv(fileURLToPath(new URL('../page', import.meta.url))));
const close = attachGateway(http, {
  sendRateHz: Number(values['send-rate']),
  allowedOrigins: values['allow-origin'],
});
http.listen(Number(values.port), values.host, () => {
  console.log(`Lagtrack is running at http://${values.host}:${(http.address() as AddressInfo).port}/`);
});
process.once('SIGTERM', () => void close());
