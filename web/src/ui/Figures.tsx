import type { ComponentChildren } from "preact";
import { signed } from "../format/money";

export const UNKNOWN = "–";

/** A win or a loss, in its colour. */
export function Net({ amount }: { amount: number | null }) {
  if (amount === null) return <span class="figure muted">{UNKNOWN}</span>;
  return (
    <span class={`figure ${amount > 0 ? "win" : amount < 0 ? "loss" : ""}`}>{signed(amount)}</span>
  );
}

/** A row of figures, each under its label. */
export function Stats({ of }: { of: Record<string, ComponentChildren> }) {
  return (
    <dl class="stats">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="figure">{value ?? UNKNOWN}</dd>
        </div>
      ))}
    </dl>
  );
}
