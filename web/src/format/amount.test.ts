import { expect, test } from "vitest";
import typed from "../../../tests/web/typed.json";
import { parseAmount, parseNumber, sum } from "./amount";
import { parseStakes } from "./stakes";

// `test_typed.py` holds the server to the same file, so the two can't drift apart.
test.each(Object.entries(typed.amounts))("the amount %j is %j", (text, amount) => {
  if (amount === null) expect(() => parseAmount(text)).toThrow();
  else expect(parseAmount(text)).toBe(amount);
});

test.each(Object.entries(typed.stakes))("the stakes %j are %j", (text, stakes) => {
  if (stakes === null) expect(() => parseStakes(text)).toThrow();
  else expect(parseStakes(text)).toBe(stakes);
});

test("a number's comma is a decimal mark, unless it could be for thousands", () => {
  expect(["4,5", "0,125", "1,0850", "1.085"].map(parseNumber)).toEqual([4.5, 0.125, 1.085, 1.085]);
  expect(() => parseNumber("60,000")).toThrow("Type 60000 for thousands, or 60,0000 for decimals.");
});

test("sums are exact to the cent", () => {
  expect(sum(0.1, 0.2)).toBe(0.3);
  expect(sum(685.55, -300.1)).toBe(385.45);
});
