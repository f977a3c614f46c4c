import type { Schemas } from "../api/types";
import { counted } from "../format/words";
import { attempt } from "../ui/Toast";
import { choose, type Draft } from "./store";

/** The likeliest first. */
const MEANINGS: Record<Schemas["Role"], string> = {
  ignored: "Leave out",
  date: "Date",
  venue: "Venue",
  stakes: "Stakes",
  buy_in: "Buy-in",
  cash_out: "Cash-out",
  profit: "Profit",
  hours: "Hours",
  notes: "Notes",
  start: "Start",
  end: "End",
  minutes: "Minutes played",
  break: "Break",
  rebuy: "Rebuys",
  total_buy_in: "Buy-in with rebuys",
  loss: "Loss",
  won_or_lost: "Won or lost",
  expenses: "Expenses",
  currency: "Currency",
  game: "Game",
  limit: "Limit",
  small_blind: "Small blind",
  big_blind: "Big blind",
  straddle: "Straddle",
  earlier_stakes: "Earlier stakes",
  kind: "Cash or tournament",
  is_tournament: "Is a tournament",
  weekday: "Weekday",
  opponent: "Opponent",
  player: "Whose row it is",
  buy_in_count: "Number of buy-ins",
  bonus: "Bonus",
  spent_on: "Spent on",
  session: "Its session’s start",
  action_sold: "Action sold",
  time_zone: "Time zone",
};

/** What each column was taken to mean. Folded away unless one is in question. */
export function Columns({ draft }: { draft: Draft }) {
  const { columns } = draft.report;
  if (columns.length === 0) return null;
  const inQuestion =
    draft.asked.some(({ choice }) => choice === "columns") ||
    Object.keys(draft.choices.columns).length > 0 ||
    columns.some(({ role }) => role === null);
  const place = (heading: string, role: string) =>
    attempt(() => choose(draft, { columns: { ...draft.choices.columns, [heading]: role } }));
  return (
    <details open={inQuestion}>
      <summary>How its {counted(columns.length, "column")} are read</summary>
      <ul class="list">
        {columns.map(({ heading, role, example }) => (
          <li key={heading} class="row">
            <span class="row-text">
              <span class="one-line">{heading}</span>
              <small class="one-line">{example}</small>
            </span>
            <select
              class="chip meaning"
              aria-label={`Meaning of ${heading}`}
              value={role ?? ""}
              onChange={(event) => place(heading, event.currentTarget.value)}
            >
              {role === null && <option value="">Not placed</option>}
              {Object.entries(MEANINGS).map(([value, words]) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </select>
          </li>
        ))}
      </ul>
    </details>
  );
}
