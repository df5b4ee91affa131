/** The scale of a chart. */

/**
 * Round figures between two values, in steps of 1, 2 or 5 times a power of ten.
 * @param {number} low @param {number} high @param {number} most How many there is room for.
 * @param {number} [finest] The smallest step.
 */
export function roundTicks(low, high, most, finest = 1) {
  const rough = Math.max((high - low) / most, finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, place) => (first + place) * step);
}
