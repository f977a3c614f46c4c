/** Amounts as a player types them. This reads them exactly as the gateway's `fields.py` does. */

import { LARGEST_AMOUNT } from "../api/limits";

const TYPED = /^[$€£]?[ \t]?([\d.,]+)[ \t]?([kK])?$/;
const WITH_A_POINT = /^((?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)$/;
/** In much of the world a phone's keypad has no point. Three digits after a comma are thousands. */
const WITH_A_COMMA = /^((?:[1-9]\d{0,2}(?:\.\d{3})+|\d+),\d{0,2}|,\d\d?)$/;
const EITHER_WAY = /^[1-9]\d{0,2}\.\d{3}$/;

/** In currency units. Throws what to tell the player. */
export function parseAmount(text: string): number {
  const [, typed = "", thousands] = TYPED.exec(text.trim()) ?? [];
  const digits = WITH_A_COMMA.test(typed) ? typed.replaceAll(".", "").replace(",", ".") : typed;
  if (!WITH_A_POINT.test(digits))
    throw new Error("That is not an amount. Type it like 685, 685.50 or 1.2k.");
  if (EITHER_WAY.test(digits) && !thousands) {
    throw new Error(`Is that point for thousands? If so, type ${digits.replace(".", "")}.`);
  }
  // Moving the point in the text keeps 1.1k exact, where multiplying would not.
  const cents = Number(`${digits.replaceAll(",", "")}e${thousands ? 5 : 2}`);
  if (cents > LARGEST_AMOUNT * 100) {
    throw new Error(
      `That amount is too large: the limit is ${LARGEST_AMOUNT.toLocaleString("en-US")}.`,
    );
  }
  if (!Number.isInteger(cents)) throw new Error("An amount has two decimals at most.");
  return cents / 100;
}

/** Hours, a percentage or a rate, which may well have three decimals. Throws as `parseAmount` does. */
export function parseNumber(text: string): number {
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
    throw new Error(`Type ${text.replace(",", "")} for thousands, or ${text}0 for decimals.`);
  }
  if (!/^(\d+[.,]?\d*|[.,]\d+)$/.test(text))
    throw new Error("That is not a number. Type it like 4 or 4.5.");
  return Number(text.replace(",", "."));
}

/** A sum that is exact to the cent. */
export function sum(...amounts: number[]): number {
  return amounts.reduce((cents, amount) => cents + Math.round(amount * 100), 0) / 100;
}
