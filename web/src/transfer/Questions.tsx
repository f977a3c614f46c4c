/** What a file leaves open. Lyra never guesses at these. */

import type { Schemas } from "../api/types";
import { Chip } from "../ui/Button";
import { NumberField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { type Choices, choose, type Draft } from "./store";

interface Props {
  draft: Draft;
  doubt: Schemas["Doubt"];
}

export function Questions({ draft }: { draft: Draft }) {
  return (
    <>
      {draft.asked.map((doubt) => {
        const open = draft.report.doubts.includes(doubt);
        if (doubt.choice === "columns" && !open) return null;
        const Answer = ANSWERED_BY[doubt.choice] ?? Options;
        return (
          <section key={doubt.choice} class={`card stack ${open ? "open-question" : ""}`}>
            <h2>{doubt.question}</h2>
            <Answer draft={draft} doubt={doubt} />
          </section>
        );
      })}
    </>
  );
}

const ANSWERED_BY: Record<string, typeof Options> = {
  year: Year,
  rates: Rates,
  buy_in: BuyIn,
  columns: Meanings,
};

/** Each option is "Heading=meaning". */
function Meanings({ draft, doubt: { options } }: Props) {
  function place(pair: string) {
    const at = pair.lastIndexOf("=");
    const placed = { [pair.slice(0, at)]: pair.slice(at + 1) };
    return choose(draft, { columns: { ...draft.choices.columns, ...placed } });
  }
  if (options.length === 0) return <small>Say below what each column means.</small>;
  return (
    <div class="wrap">
      {options.map(({ value, label }) => (
        <Chip key={value} onClick={() => place(value)}>
          {label}
        </Chip>
      ))}
    </div>
  );
}

function BuyIn({ draft }: Props) {
  const use = (fields: Fields) => choose(draft, { buy_in: String(fields.amount("each")) });
  return (
    <Form submit="Use this buy-in" tone="plain" onSubmit={use}>
      <NumberField name="each" label="One buy-in" initial={draft.choices.buy_in} />
    </Form>
  );
}

function Options({ draft, doubt: { choice, options } }: Props) {
  return (
    <div class="wrap">
      {options.map(({ value, label }) => (
        <Chip
          key={value}
          pressed={draft.choices[choice as keyof Choices] === value}
          onClick={() => choose(draft, { [choice]: value })}
        >
          {label}
        </Chip>
      ))}
    </div>
  );
}

function Year({ draft }: Props) {
  const use = (fields: Fields) => choose(draft, { year: fields.number("year") });
  return (
    <Form submit="Use this year" tone="plain" onSubmit={use}>
      <NumberField name="year" label="Year" initial={draft.choices.year} />
    </Form>
  );
}

function Rates({ draft, doubt: { options } }: Props) {
  function use(fields: Fields) {
    const given = options.map(({ value }) => [value, String(fields.number(value))]);
    return choose(draft, { rates: { ...draft.choices.rates, ...Object.fromEntries(given) } });
  }
  return (
    <Form submit="Use these rates" tone="plain" onSubmit={use}>
      {options.map(({ value, label }) => (
        <NumberField
          key={value}
          name={value}
          label={`1 ${label} is worth`}
          initial={draft.choices.rates[value]}
        />
      ))}
      <small>At 0, the rows in that currency are left out.</small>
    </Form>
  );
}
