import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";

const AT_A_TIME = 50;

/** Draws the start of a list that may hold thousands, and more on request. */
export function LongList<T>({ of, children }: { of: readonly T[]; children(item: T): VNode }) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <div class="stack">
      <ul class="list">{of.slice(0, shown).map((item) => children(item))}</ul>
      {of.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show more</Button>}
    </div>
  );
}
