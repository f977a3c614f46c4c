import { signal } from "@preact/signals";
import type { Results, Schemas } from "../api/types";
import { signed } from "../format/money";
import { counted, dotted, hoursIn, tenths } from "../format/words";
import { Net } from "../ui/Figures";
import { LongList } from "../ui/LongList";
import { Section } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { ratesOf } from "./store";

const WAYS = { by_venue: "Venue", by_stakes: "Stakes", by_weekday: "Weekday", by_length: "Length" };

const way = signal<keyof typeof WAYS>("by_venue");

export function Breakdowns({ results }: { results: Results }) {
  const groups = results[way.value];
  const largest = Math.max(...groups.map(({ net }) => Math.abs(net)));
  function pick(picked: keyof typeof WAYS) {
    way.value = picked;
  }
  return (
    <Section title="Breakdown">
      <div class="stack">
        <Tabs label="Break down by" of={WAYS} current={way.value} onPick={pick} />
        <LongList of={groups}>
          {(group) => <GroupRow key={group.label} group={group} largest={largest} />}
        </LongList>
        {groups.length === 0 && <small>None of these sessions has its hours.</small>}
      </div>
    </Section>
  );
}

function GroupRow({ group, largest }: { group: Schemas["Group"]; largest: number }) {
  const { label, sessions, net, hours } = group;
  const { hourly, big_blinds_hourly } = ratesOf(group);
  return (
    <li class="row-text row-block">
      <span class="inline">
        <span class="row-text">{label}</span>
        <Net amount={net} />
      </span>
      <small>
        {dotted(
          counted(sessions, "session"),
          hours > 0 && `${hoursIn(hours)}h`,
          hourly !== null && `${signed(Math.round(hourly))}/h`,
          big_blinds_hourly !== null && `${tenths(big_blinds_hourly)} bb/h`,
        )}
      </small>
      <span
        class={`share ${net < 0 ? "loss" : "win"}`}
        style={{ "--share": Math.abs(net) / (largest || 1) }}
      />
    </li>
  );
}
