// What the rows, the columns and the squares of a board are called.

/**
 * @typedef {{style: string, base: string, colFirst?: boolean, capitals?: boolean, axes?: string[]}} Convention
 * @typedef {{row: (row: number) => string, col: (col: number) => string, axes: string[],
 *   name: (row: number | bigint, col: number | bigint) => string}} Labels
 */

/** @type {Record<string, Convention>} by the name of their first square, as in `notation/squares.py` */
export const NUMBERINGS = {
  0: { style: "pair", base: "0" },
  1: { style: "pair", base: "1" },
  a1: { style: "letters", base: "1" },
  a0: { style: "letters", base: "0" },
};

/** a to z, then aa. @param {bigint} index @returns {string} */
const letters = (index) =>
  index < 0n ? "" : letters(index / 26n - 1n) + String.fromCharCode(97 + Number(index % 26n));

/** @param {Convention} convention
 * @param {string[]} [origin] the square that the drawn (0,0) stands for; it may pass 2^53
 * @param {number[]} [size] needed where squares are single numbers @returns {Labels} */
export function labelsOf(convention, origin = ["0", "0"], size = [0, 0]) {
  const { style, base, colFirst, capitals, axes = ["", ""] } = convention;
  const letteredAxis = style === "letters" ? Number(!colFirst) : -1;
  /** @param {number} axis @param {number | bigint} index */
  const label = (axis, index) => {
    const at = BigInt(origin[axis]) + BigInt(index);
    if (axis !== letteredAxis) return String(at + BigInt(base));
    return capitals ? letters(at).toUpperCase() : letters(at);
  };
  return {
    row: (row) => label(0, row),
    col: (col) => label(1, col),
    axes,
    name(row, col) {
      const [first, second] = colFirst ? [1, 0] : [0, 1];
      const square = [row, col];
      if (style === "number")
        return String(Number(square[first]) * size[second] + Number(square[second]) + Number(base));
      const [a, b] = [label(first, square[first]), label(second, square[second])];
      return style === "letters" ? b + a : `(${a},${b})`;
    },
  };
}
