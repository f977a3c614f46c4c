import { beforeEach, expect, test, vi } from "vitest";
import { Queued, Refused, Unreachable } from "../api/failures";
import type { Command, Item } from "./item";
import { Outbox } from "./outbox";

const sessionId = "night";
const start: Command = {
  kind: "start",
  sessionId,
  venue: "Meadows",
  stakes: "1/3",
  amount: 300,
  closePrevious: false,
};
const stack = (amount: number): Command => ({ kind: "stack", sessionId, amount });
const chat = (text: string): Command => ({ kind: "chat", sessionId, text });
const leave: Command = { kind: "leave", sessionId, seat: 4 };

/** An outbox whose calls stay open until the test answers them. */
function setUp() {
  const calls: { item: Item; answer(madeId?: string): void; fail(error: Error): void }[] = [];
  const takenBack: { item: Item; answer(gone: boolean): void; fail(error: Error): void }[] = [];
  const stored = new Map<string, Item>();
  const screen = { readable: true };
  let count = 0;
  const outbox = new Outbox({
    newId: () => `id${count++}`,
    stamp: () => new Date(count).toISOString(),
    save: (items) => items.map((item) => stored.set(item.id, item)),
    erase: (ids) => ids.map((id) => stored.delete(id)),
    send: (item) => new Promise((answer, fail) => calls.push({ item, answer, fail })),
    takeBack: (item) => new Promise((answer, fail) => takenBack.push({ item, answer, fail })),
    catchUp: async () => screen.readable,
  });
  async function settle(call: number, outcome?: string | Error) {
    if (outcome instanceof Error) calls[call]?.fail(outcome);
    else calls[call]?.answer(outcome);
    await vi.advanceTimersByTimeAsync(0);
  }
  async function settleDiscard(gone: boolean | Error) {
    if (gone instanceof Error) takenBack.at(-1)?.fail(gone);
    else takenBack.at(-1)?.answer(gone);
    await vi.advanceTimersByTimeAsync(0);
  }
  return {
    takenBack,
    settleDiscard,
    outbox,
    calls,
    stored,
    screen,
    settle,
    sent: () => calls.map(({ item }) => item.command),
  };
}

beforeEach(() => {
  vi.useFakeTimers();
});

test("a failed call is made again with the same key, before anything later", async () => {
  const { outbox, calls, settle, sent } = setUp();
  outbox.add(stack(356));
  outbox.add(stack(365));
  await settle(0, new Unreachable());
  await vi.advanceTimersByTimeAsync(1_000);
  await settle(1);
  expect(sent()).toEqual([stack(356), stack(356), stack(365)]);
  expect(calls[1]?.item.key).toBe(calls[0]?.item.key);
});

test.each([401, 429, 500, 503])("a %i loses nothing", async (status) => {
  const { outbox, stored, settle } = setUp();
  const { id } = outbox.add(stack(685));
  await settle(0, new Refused(status, "any", "Not now."));
  expect(stored.get(id)?.state).toBe("waiting");
});

test("money waits for neither chat nor seats", () => {
  const { outbox, sent } = setUp();
  for (const command of [chat("a long hand"), leave, stack(685)]) outbox.add(command);
  expect(sent()).toEqual([chat("a long hand"), leave, stack(685)]);
});

test("chat waits for earlier money, and for the last message only until it has arrived", async () => {
  const { outbox, settle, sent } = setUp();
  outbox.add(stack(685));
  const first = outbox.add(chat("a long hand"));
  outbox.add(chat("stack is 500"));
  expect(sent()).toHaveLength(1);
  await settle(0);
  expect(sent()).toHaveLength(2);
  outbox.hasArrived(first.id);
  expect(sent()).toHaveLength(3);
});

test("a queued write lets the next go, and is asked after by its request id", async () => {
  const { outbox, calls, settle } = setUp();
  outbox.add(start);
  outbox.add(stack(685));
  await settle(0, new Queued("capture-1"));
  expect(calls[1]?.item.command).toEqual(stack(685));
  await vi.advanceTimersByTimeAsync(1_000);
  expect(calls[2]?.item).toMatchObject({ state: "queued", requestId: "capture-1" });
});

test("an undo waits to learn its entry's id, and stores it", async () => {
  const { outbox, stored, settle, sent } = setUp();
  const logged = outbox.add(stack(685));
  const undo = outbox.add({ kind: "undo", sessionId, entryId: logged.id });
  await settle(0, new Queued("capture-1"));
  expect(sent()).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1_000);
  await settle(1, "entry");
  expect(sent().at(-1)).toMatchObject({ kind: "undo", entryId: "entry" });
  expect(stored.get(undo.id)?.command).toMatchObject({ entryId: "entry" });
});

test("a refused start holds its night back until it is fixed, under a new key", async () => {
  const { outbox, calls, settle, sent } = setUp();
  const refused = outbox.add(start);
  outbox.add(stack(685));
  await settle(0, new Refused(409, "session_already_live", "Still live."));
  expect(sent()).toHaveLength(1);
  outbox.fix(refused, start);
  await settle(1);
  expect(calls[1]?.item.key).not.toBe(refused.key);
  expect(calls[1]?.item.at).toBe(refused.at);
  expect(sent().at(-1)).toEqual(stack(685));
});

test("any other refusal blocks nothing, and discarding it takes its undo too", async () => {
  const { outbox, stored, settle, sent } = setUp();
  const refused = outbox.add(stack(1));
  outbox.add({ kind: "undo", sessionId, entryId: refused.id });
  outbox.add(stack(2));
  await settle(0, new Refused(422, "invalid", "No."));
  expect(sent()).toEqual([stack(1), stack(2)]);
  outbox.discard(refused);
  expect([...stored.values()].map((item) => item.command)).toEqual([stack(2)]);
});

test("a sent item stays until the screen has been read again", async () => {
  const { outbox, stored, screen, settle, sent } = setUp();
  const { id } = outbox.add(stack(685));
  screen.readable = false;
  await settle(0, "entry");
  expect(stored.get(id)?.state).toBe("done");
  screen.readable = true;
  await vi.advanceTimersByTimeAsync(1_000);
  expect(stored.size).toBe(0);
  expect(sent()).toHaveLength(1);
});

const undo: Command = { kind: "undo", sessionId, entryId: "entry" };
const cashOut: Command = { kind: "cash_out", sessionId, amount: 700, when: "2026-05-01T23:00:00Z" };

test.each([undo, { ...undo, kind: "correct", amount: 1 } as Command, cashOut])(
  "a tapped $kind waits until earlier chat is read, and new money goes past it",
  async (tapped) => {
    const { outbox, settle, sent } = setUp();
    const told = outbox.add(chat("up 100"));
    for (const command of [tapped, stack(685), chat("later")]) outbox.add(command);
    await settle(1);
    expect(sent()).toEqual([chat("up 100"), stack(685)]);
    outbox.hasArrived(told.id);
    expect(sent().slice(2)).toEqual([tapped]);
  },
);

test("with the mind away a cash-out goes, though not past an undo", async () => {
  const { outbox, settle, sent } = setUp();
  for (const command of [chat("a long hand"), cashOut, undo, cashOut]) outbox.add(command);
  await settle(0, new Queued("mind-1"));
  await settle(1);
  expect(sent()).toEqual([chat("a long hand"), cashOut]);
});

test("a discarded start takes its night, and is put back in its place", async () => {
  const { outbox, stored, settle } = setUp();
  const note: Command = { kind: "note", text: "Of no session" };
  const items = [start, stack(685), note, chat("hello")].map((command) => outbox.add(command));
  await settle(0, new Unreachable());
  const gone = outbox.discard(items[0] as Item);
  expect([...stored.values()].map(({ state }) => state)).toEqual(["discarded", "waiting"]);
  await vi.advanceTimersByTimeAsync(10);
  const later = outbox.add(note);
  outbox.putBack(gone);
  expect(outbox.items.value).toMatchObject([...items, later]);
  expect(stored.size).toBe(5);
});

test("what the server has had meanwhile is not discarded", async () => {
  const { outbox, settle } = setUp();
  const begun = outbox.add(start);
  outbox.add(stack(685));
  await settle(0);
  expect(outbox.discard(begun)).toEqual([]);
});

test.each([new Unreachable(), "entry"])(
  "a discard during a call that ends in %s is kept until it is taken back, ahead of later money",
  async (outcome) => {
    const { outbox, stored, takenBack, settle, settleDiscard, sent } = setUp();
    const slip = outbox.add(stack(9999));
    outbox.discard(slip);
    outbox.add(stack(685));
    await settle(0, outcome);
    await settleDiscard(new Unreachable());
    expect(stored.get(slip.id)?.state).toBe("discarded");
    expect(sent()).toEqual([stack(9999)]);
    await vi.advanceTimersByTimeAsync(1_000);
    await settleDiscard(true);
    expect(takenBack.map(({ item }) => item.key)).toEqual([slip.key, slip.key]);
    expect(stored.has(slip.id)).toBe(false);
    expect(sent()).toEqual([stack(9999), stack(685)]);
  },
);

test("a discard that came too late stays until he has seen it, and holds nothing back", async () => {
  const { outbox, stored, settle, settleDiscard, sent } = setUp();
  const told = outbox.add(chat("rebought 200"));
  await settle(0, new Unreachable());
  outbox.discard(told);
  await settleDiscard(false);
  outbox.add(chat("later"));
  expect(stored.get(told.id)?.state).toBe("too_late");
  expect(sent().at(-1)).toEqual(chat("later"));
  outbox.acknowledge(told);
  expect(stored.has(told.id)).toBe(false);
});

test.each([
  { gone: true, backFirst: true },
  { gone: true, backFirst: false },
  { gone: false, backFirst: true },
  { gone: false, backFirst: false },
])("what is put back counts once, with its undo: %o", async ({ gone, backFirst }) => {
  const { outbox, calls, stored, settle, settleDiscard, sent } = setUp();
  const logged = outbox.add(stack(685));
  outbox.add({ kind: "undo", sessionId, entryId: logged.id });
  await settle(0, new Unreachable());
  const discarded = outbox.discard(logged);
  if (backFirst) outbox.putBack(discarded);
  await settleDiscard(gone);
  if (!backFirst) outbox.putBack(discarded);
  await settleDiscard(gone);
  expect(calls[1]?.item.at).toBe(logged.at);
  expect(calls[1]?.item.key === logged.key).toBe(!gone);
  await settle(1, "entry");
  await settle(2);
  expect(sent().slice(1)).toEqual([stack(685), undo]);
  expect(stored.size).toBe(0);
});
