import { expect, test } from "vitest";
import { percent } from "./words";

test("a share reads the same on a card as in the reply beside it", () => {
  expect([4 / 32, 12 / 32, 0.683].map((share) => percent(share))).toEqual(["12%", "38%", "68%"]);
});

test("only a certainty is 0% or 100%", () => {
  expect([0, 0.001, 0.999, 1].map((share) => percent(share))).toEqual([
    "0%",
    "<1%",
    ">99%",
    "100%",
  ]);
});
