/** The order of the list of hands, and the same filters that a question in chat can have. */

import { computed, signal } from "@preact/signals";
import { now } from "../api/clock";
import { useResource } from "../api/resource";
import type { Schemas } from "../api/types";
import { periodStarts } from "../format/periods";
import { capital } from "../format/words";
import { likeliestFirst, players, toldApart } from "../players/store";
import { recentSessions } from "../session/store";
import { Chip } from "../ui/Button";
import { FilterSelect } from "../ui/FilterSelect";
import { helpHeld, venueNames } from "../venues/store";
import type { HandQuery } from "./store";
import { BLINDS, EARLY, LATE, STREETS } from "./terms";

type Words<Key extends string> = Partial<Record<Key, string>>;
type Choices = readonly (readonly [string, string])[];
type Filter = [name: string, label: string, of: Choices];

const SORTS: Words<Schemas["Order"]> = {
  won: "Biggest win",
  lost: "Biggest loss",
  cost: "Costliest mistake",
  size: "Biggest pot",
};
const POTS: Words<Schemas["PotKind"]> = {
  limped: "Limped",
  single_raised: "Single-raised",
  three_bet: "3-bet pot",
  four_bet: "4-bet pot",
  straddled: "Straddled",
  multiway: "Multiway",
  heads_up: "Heads-up",
  in_position: "In position",
  out_of_position: "Out of position",
  all_in: "All-in",
};
const ACTIONS: Words<Schemas["Tactic"]> = {
  fold: "I folded",
  check: "I checked",
  call: "I called",
  bet: "I bet",
  raise: "I raised",
  limp: "I limped",
  three_bet: "I 3-bet",
  continuation_bet: "I c-bet",
  check_raise: "I check-raised",
  shove: "I shoved",
  bluff: "I bluffed",
  value_bet: "I value bet",
};
const PERIODS = { week: "7 days", month: "30 days", year: "This year" };
const HOLDINGS = [
  "AA",
  "KK",
  "QQ",
  "JJ",
  "AK",
  "AQ",
  "Pocket pairs",
  "Small pairs",
  "Suited aces",
  "Suited connectors",
  "Broadways",
];
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** By the name of the API's parameter, but for `period`. Kept while he looks at a hand. */
const picked = signal<Record<string, string | undefined>>({});

export const handFilters = computed((): HandQuery => {
  const { period, sort, ...filters } = picked.value;
  const starts = periodStarts(now.value);
  // An order by cost would tell him what a log-only room holds back.
  const order = helpHeld.value && sort === "cost" ? undefined : sort;
  return { ...filters, sort: order, since: starts[period as keyof typeof PERIODS] } as HandQuery;
});

export const isFiltered = computed(() => Object.values(picked.value).some(Boolean));

const plain = (values: readonly string[]): Choices => values.map((value) => [value, value]);

export function HandFilters() {
  const opponents = (useResource(players) ?? []).filter((player) => player.hands.length > 0);
  const stakes = new Set(recentSessions.value.flatMap((session) => session.stakes ?? []));
  const sorts = Object.entries(SORTS).filter(([sort]) => !helpHeld.value || sort !== "cost");
  const every: Filter[] = [
    ["sort", "Order", sorts],
    ["opponent", "Opponent", likeliestFirst(opponents).map((one) => [one.id, toldApart(one)])],
    ["pot", "Pot", Object.entries(POTS)],
    ["street", "Street", STREETS.map((street) => [street, capital(street)])],
    ["action", "Action", Object.entries(ACTIONS)],
    ["position", "Position", plain([...EARLY, ...LATE, ...BLINDS])],
    ["holding", "Holding", plain(HOLDINGS)],
    ["period", "Period", Object.entries(PERIODS)],
    ["venue", "Venue", plain(venueNames.value)],
    ["stakes", "Stakes", plain([...stakes])],
    ["weekday", "Weekday", Object.entries(WEEKDAYS)],
  ];
  const offered = every.filter(([name, , of]) => of.length > 0 && !picked.value[name]);
  const clear = () => {
    picked.value = {};
  };
  // Those in force have a row of their own, or most would be scrolled out of sight.
  return (
    <>
      <div class="filters">{offered.map(chip)}</div>
      {isFiltered.value && (
        <div class="wrap">
          {every.filter(([name]) => picked.value[name]).map(chip)}
          <Chip onClick={clear}>Clear</Chip>
        </div>
      )}
    </>
  );
}

const chip = ([name, label, of]: Filter) => (
  <FilterSelect
    key={name}
    label={label}
    none={label}
    of={of}
    value={picked.value[name]}
    onPick={(value) => {
      picked.value = { ...picked.value, [name]: value };
    }}
  />
);
