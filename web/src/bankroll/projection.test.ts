import { expect, test } from "vitest";
import type { Session } from "../api/types";
import type { Command, Item } from "../outbox/item";
import { project } from "../session/projection";
import { ownNet, projectCurve, projectEntries } from "./projection";

const at = (hour: number) => `2026-05-01T${hour}:00:00Z`;
const item = (id: string, hour: number, command: Command): Item => ({
  id,
  key: id,
  order: hour,
  at: at(hour),
  command,
  state: "waiting",
});
const gas = item("gas", 20, { kind: "roll", entry: "expense", amount: 400, note: "" });

test("an entry that the server has already is shown once, as corrected", () => {
  const less = { entry: "expense", amount: 40, note: "" } as const;
  const items = [gas, item("fix", 21, { kind: "roll_correct", entryId: "gas", ...less })];
  const entries = projectEntries(projectEntries([], [gas]), items);
  expect(entries.map(({ amount, at }) => [amount, at])).toEqual([[40, at(20)]]);
  expect(projectEntries(entries, [item("x", 22, { kind: "roll_remove", entryId: "gas" })])).toEqual(
    [],
  );
});

test("a stated balance holds whatever comes before it", () => {
  const stated = item("roll", 18, { kind: "roll", entry: "balance", amount: 12_000, note: "" });
  const played = [12, 18, 22].map((hour) => ({
    at: at(hour),
    balance: 0,
    played: 100.1,
    session_id: `${hour}`,
  }));
  expect(projectCurve(played, projectEntries([], [gas, stated]), []).at(-1)?.balance).toBe(
    11_700.1,
  );
});

test("a recent session counts once, as it stands on the phone", () => {
  const stored = [{ at: at(22), balance: 100, played: 100, session_id: "night" }];
  const start = { venue: "Meadows", stakes: "1/3", amount: 300, closePrevious: false };
  const night = [
    item("a", 18, { kind: "start", sessionId: "night", ...start }),
    item("b", 22, { kind: "cash_out", sessionId: "night", amount: 450, when: at(22) }),
    item("c", 23, { kind: "undo", sessionId: "night", entryId: "b" }),
  ];
  expect(projectCurve(stored, [], project([], night.slice(0, 2)))).toEqual([
    { at: at(22), balance: 150 },
  ]);
  expect(projectCurve(stored, [], project([], night))).toEqual([]);
});

test("his share is what the server makes it", () => {
  const sales = [{ percent: 30, markup: 1.1, buyer: "" }];
  expect(ownNet({ net: 500, buy_in_total: 1000, sales } as Session)).toBe(380);
});
