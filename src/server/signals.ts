/** Resolves on the first SIGTERM or SIGINT. Later ones are ignored, since npm passes Ctrl-C on a second time. */
export function stopSignal(): Promise<string> {
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}
