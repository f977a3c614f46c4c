/** Amounts as a player types them. This reads them exactly as the gateway's `fields.py` does. */

const LARGEST = 10_000_000;
const TYPED = /^[$€£]?[ \t]?((?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)[ \t]?([kK])?$/;

/** In currency units. Throws what to tell the player. */
export function parseAmount(text: string): number {
  const [, digits, thousands] = TYPED.exec(text.trim()) ?? [];
  if (!digits) throw new Error("That is not an amount. Type it like 685, 685.50 or 1.2k.");
  // Moving the point in the text keeps 1.1k exact, where multiplying would not.
  const cents = Number(`${digits.replaceAll(",", "")}e${thousands ? 5 : 2}`);
  if (cents > LARGEST * 100) {
    throw new Error(`That amount is too large: the limit is ${LARGEST.toLocaleString("en-US")}.`);
  }
  if (!Number.isInteger(cents)) throw new Error("An amount has two decimals at most.");
  return cents / 100;
}

/** A sum that is exact to the cent. */
export function sum(...amounts: number[]): number {
  return amounts.reduce((cents, amount) => cents + Math.round(amount * 100), 0) / 100;
}
