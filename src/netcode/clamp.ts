/** A limit that is left out does not apply. */
export function clamp(value: number, least = -Infinity, most = Infinity): number {
  return value < least ? least : value > most ? most : value;
}
