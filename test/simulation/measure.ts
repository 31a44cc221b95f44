/** How far each item lies from the one before. */
export function strides(items: readonly { x: number }[]): number[] {
  return items.slice(1).map(({ x }, index) => x - items[index]!.x);
}

/** The longest move to the left from one frame to the next, to a millionth of a unit. */
export function worstPullBack(poses: readonly { x: number }[]): number {
  return Math.round(Math.max(0, ...strides(poses).map((stride) => -stride)) * 1e6) / 1e6;
}

/** The values in order, with repeats left out. */
export function changes<Value>(values: readonly Value[]): Value[] {
  return values.filter((value, index) => index === 0 || value !== values[index - 1]);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
