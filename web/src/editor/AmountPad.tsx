/** Digits under the thumb. The phone's own keyboard would cover the hand and move the page. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { parseAmount } from "../format/amount";
import { symbol } from "../format/money";
import { Key, Pad } from "./Key";

const TYPING = /^\d{0,7}(\.\d{0,2})?$/;

/** What to tell him if he reaches past the pad while it holds digits that the hand has not. */
export const untaken = signal<string | undefined>(undefined);

export interface Ending {
  label: string;
  /** Says what is wrong with the amount, if anything is. */
  fault?(amount: number): string | undefined;
  take(amount: number): void;
}

interface Props {
  prompt: string;
  /** The last is the usual one. */
  endings: Ending[];
  /** What to do with no amount. */
  otherwise: { label: string; take(): void };
  onBack(): void;
}

export function AmountPad({ prompt, endings, otherwise, onBack }: Props) {
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<string>();
  const amount = /[1-9]/.test(typed) ? parseAmount(typed) : undefined;
  const usual = endings.at(-1)?.label;
  useLayoutEffect(() => {
    if (!typed) return;
    untaken.value = `Tap ${usual} to keep ${symbol()}${typed}, or Back to drop it.`;
    return () => {
      untaken.value = undefined;
    };
  }, [typed, usual]);
  function type(next: (typed: string) => string) {
    setFault(undefined);
    setTyped((old) => (TYPING.test(next(old)) ? next(old) : old));
  }
  function end({ fault, take }: Ending) {
    if (amount === undefined) return;
    const wrong = fault?.(amount);
    if (wrong) setFault(wrong);
    else take(amount);
  }
  return (
    <Pad prompt={prompt} fault={fault}>
      <output class="typed figure" aria-label="Amount">
        {symbol()}
        {typed}
      </output>
      <div class="keys digits">
        {[..."123456789.0"].map((digit) => (
          <Key key={digit} look="big" onClick={() => type((old) => old + digit)}>
            {digit}
          </Key>
        ))}
        <Key label="Delete" look="big" onClick={() => type((old) => old.slice(0, -1))}>
          ⌫
        </Key>
      </div>
      <div class="keys endings">
        <Key look="soft" onClick={onBack}>
          Back
        </Key>
        <Key onClick={otherwise.take}>{otherwise.label}</Key>
        {endings.map((ending) => (
          <Key
            key={ending.label}
            look={ending === endings.at(-1) ? "main" : ""}
            disabled={amount === undefined}
            onClick={() => end(ending)}
          >
            {ending.label}
          </Key>
        ))}
      </div>
    </Pad>
  );
}
