import { signal } from "@preact/signals";
import type { Schemas } from "../api/types";
import { capital, percent } from "../format/words";
import { HANDS } from "../hands/RangeGrid";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Held } from "../venues/Held";
import { helpHeld } from "../venues/store";
import { charts } from "./store";
import "../hands/choices.css";
import "./study.css";

type Chart = Schemas["Chart"];

const PLAYS: Record<string, string> = { r: "raises", c: "calls", e: "either" };

/** Kept while he is on another page. */
const picked = signal<string | undefined>(undefined);

export function ChartsPage() {
  return (
    <Page title="Preflop charts" subtitle="Reviews judge you by these" back="/study">
      {helpHeld.value ? (
        <Held what="The charts wait" />
      ) : (
        <Loaded from={charts}>{(all) => <Picker all={all} />}</Loaded>
      )}
    </Page>
  );
}

function Picker({ all }: { all: Chart[] }) {
  const chart = all.find(({ id }) => id === picked.value) ?? all[0];
  if (!chart) return null;
  const groups = all.filter(({ group }, at) => group !== all[at - 1]?.group);
  const spots = all.filter(({ group }) => group === chart.group);
  return (
    <div class="stack">
      <Grid {...chart} />
      <ChartSelect label="Action so far" among={groups} by="group" current={chart} />
      <ChartSelect label="Seat" among={spots} by="title" current={chart} />
      <small class="aside">
        For about 100 big blinds. They are judgement that resembles solved six-handed play, and not
        a solver’s output.
        {(chart.price ?? 0) > 1 &&
          ` This one is for ${chart.price} big blinds to call: at more, only its stronger calls remain.`}
      </small>
    </div>
  );
}

function ChartSelect(props: {
  label: string;
  among: Chart[];
  by: "group" | "title";
  current: Chart;
}) {
  const { label, among, by, current } = props;
  return (
    <select
      class="chip"
      aria-label={label}
      value={among.find((each) => each[by] === current[by])?.id}
      onChange={(event) => {
        picked.value = event.currentTarget.value;
      }}
    >
      {among.map((each) => (
        <option key={each.id} value={each.id}>
          {capital(each[by])}
        </option>
      ))}
    </select>
  );
}

function Grid({ group, title, grid, raises, calls, raise_share, call_share }: Chart) {
  const words = `${group}, ${title}. Raise ${raises}.${calls && ` Call ${calls}.`}`;
  return (
    <section class="stack" aria-label="Chart">
      <div class="range-grid chart-grid" role="img" aria-label={words}>
        {HANDS.map((hand, at) => (
          <span key={hand} class={PLAYS[grid.charAt(at)]}>
            {hand}
          </span>
        ))}
      </div>
      <small class="wrap chart-key">
        <i class="raises" /> Raise {percent(raise_share)}
        {calls && (
          <>
            <i class="calls" /> Call {percent(call_share)}
          </>
        )}
        {grid.includes("e") && (
          <>
            <i class="either" /> Either
          </>
        )}
      </small>
    </section>
  );
}
