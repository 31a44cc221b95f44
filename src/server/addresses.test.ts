import type { IncomingMessage } from 'node:http';
import { expect, test } from 'vitest';
import { AddressSet, visitorAddress } from './addresses.ts';

const proxies = new AddressSet(['127.0.0.1', '10.0.0.0/8']);

test.each([
  ['a visitor who forges the header', '192.0.2.1', '192.0.2.9', '192.0.2.1'],
  ['a visitor behind our proxy', '127.0.0.1', '192.0.2.1', '192.0.2.1'],
  ['a forgery that our proxy appended to', '127.0.0.1', '192.0.2.9, 192.0.2.1', '192.0.2.1'],
  ['two of our proxies', '::ffff:127.0.0.1', '192.0.2.1, 10.1.2.3', '192.0.2.1'],
  ['a proxy that sends no header', '127.0.0.1', undefined, '127.0.0.1'],
  ['a header that is no address', '127.0.0.1', 'unknown', '127.0.0.1'],
  ['IPv4 on a dual socket', '::ffff:192.0.2.1', undefined, '192.0.2.1'],
  ['IPv6', '2001:db8:1:2:3:4:5:6', undefined, '2001:db8:1:2::/64'],
  ['shortened IPv6', '127.0.0.1', '2001:0DB8::1:2:3:4:5', '2001:db8:0:1::/64'],
  ['IPv6 with a zone', 'fe80::1%eth0', undefined, 'fe80:0:0:0::/64'],
  ['a socket that has closed', undefined, undefined, ''],
])('%s', (_, remoteAddress, forwarded, expected) => {
  const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } };
  expect(visitorAddress(request as unknown as IncomingMessage, proxies)).toBe(expected);
});
