import { signal } from "@preact/signals";
import { now } from "../api/clock";
import { periodStarts } from "../format/periods";
import { calendarDay } from "../format/time";
import { DayField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { openSheet, Sheet } from "../ui/Sheet";
import { Tabs } from "../ui/Tabs";
import type { Span } from "./store";

const CHOICES = { all: "All time", year: "This year", month: "30 days", own: "Dates…" };

/** Outlives the page, so that a look at a session comes back to the same figures. */
const picked = signal<{ choice: keyof typeof CHOICES; own?: Span }>({ choice: "all" });

export function pickedSpan(): Span {
  const { choice, own = {} } = picked.value;
  const { year, month } = periodStarts(now.value);
  return { all: {}, year: { since: year }, month: { since: month }, own }[choice];
}

export function spanInWords({ since, until }: Span): string | undefined {
  if (since && until) return `${calendarDay(since)} to ${calendarDay(until)}`;
  if (since) return `Since ${calendarDay(since)}`;
  return until && `Until ${calendarDay(until)}`;
}

export function SpanPicker() {
  function pick(choice: keyof typeof CHOICES) {
    if (choice === "own") openSheet(<DatesSheet initial={pickedSpan()} />);
    else picked.value = { choice };
  }
  return <Tabs label="Dates" of={CHOICES} current={picked.value.choice} onPick={pick} />;
}

function DatesSheet({ initial }: { initial: Span }) {
  function show(fields: Fields) {
    const [since, until] = ["since", "until"].map((name) => fields.optional(name) || undefined);
    if (since && until && until < since) throw new Error("The last day is before the first.");
    picked.value = { choice: since || until ? "own" : "all", own: { since, until } };
  }
  return (
    <Sheet title="Results between">
      <Form submit="Show results" onSubmit={show}>
        <div class="split">
          <DayField name="since" label="First day" initial={initial.since} />
          <DayField name="until" label="Last day" initial={initial.until} />
        </div>
      </Form>
    </Sheet>
  );
}
