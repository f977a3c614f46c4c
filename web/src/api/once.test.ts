import { expect, test, vi } from "vitest";
import { Queued, Refused, Unreachable } from "./failures";
import { AlreadySaved, Once } from "./once";

vi.mock("./withdraw", () => ({}));

/** A server that keeps one text for each key, and a form that is open on it. */
function setUp() {
  const things = new Map<string, string>();
  const open = () => new Once<string>(async (key) => (things.has(key) ? key : undefined));
  const form = open();
  function save(text: string, fate: { lost?: "write" | "answer"; error?: Error } = {}, on = form) {
    async function write(id: string) {
      if (fate.error) throw fate.error;
      if (fate.lost !== "write") things.set(id, text);
      if (fate.lost) throw new Unreachable();
      return id;
    }
    return on.write(text, { make: write, amend: ({ id }) => write(id) }).catch((error) => error);
  }
  return { save, open, held: () => [...things.values()] };
}

const LOSSES = ["write", "answer"] as const;

test.each(LOSSES.flatMap((first) => LOSSES.map((second) => ({ first, second }))))(
  "one thing holds what he last typed, after losing %o",
  async ({ first, second }) => {
    for (const last of ["first", "second", "third"]) {
      const { save, held } = setUp();
      await save("first", { lost: first });
      await save("second", { lost: second });
      await save(last);
      expect(held()).toEqual([last]);
    }
  },
);

test("the same thing typed into a new form is a retry, and once answered is another", async () => {
  const { save, open, held } = setUp();
  await save("night", { lost: "answer" });
  await save("night", {}, open());
  expect(held()).toEqual(["night"]);
  await save("night", {}, open());
  expect(held()).toEqual(["night", "night"]);
});

test("a change that is refused says that the first try stands", async () => {
  const { save } = setUp();
  await save("first", { lost: "answer" });
  const { message } = await save("bad", { error: new Refused(422, "invalid", "No.") });
  expect(message).toBe("Your first try was saved, before this change. No.");
});

test("what cannot be changed is told of, and only then is another made", async () => {
  const { save, held } = setUp();
  await save("first", { lost: "answer" });
  expect(await save("second", { error: new AlreadySaved() })).toBeInstanceOf(AlreadySaved);
  await save("second");
  expect(held()).toEqual(["first", "second"]);
});

test("a first try that is still undecided does not pass for a queued second", async () => {
  const { save } = setUp();
  const form = new Once<string>(() => Promise.reject(new Queued("capture-1")));
  await save("first", { lost: "answer" }, form);
  expect((await save("second", {}, form)).message).toContain("Save again");
});
