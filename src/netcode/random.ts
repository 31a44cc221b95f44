/** Returns a number in [0, 1), like `Math.random`. */
export type Random = () => number;

/** The same seed gives the same numbers, so any run can be repeated. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    // A Weyl sequence through a 32-bit mixer: neighbouring seeds give unrelated numbers.
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
