import type { Schemas } from "../api/types";
import { money } from "../format/money";
import { monthName } from "../format/time";
import { capital, counted } from "../format/words";
import { WithHandLinks } from "../hands/WithHandLinks";
import { Section } from "../ui/Page";

type History = Schemas["LeakHistory"];
type Month = Schemas["LeakMonth"];

const TONES = { closing: "win", growing: "loss", unchanged: "", too_few: "" };

const perHand = ({ cost, hands }: Month) => cost / hands;

export function LeakHistories({ leaks }: { leaks: History[] }) {
  return (
    <Section title="Leaks by month">
      <div class="stack">
        {leaks.map((leak) => (
          <Leak key={leak.leak} {...leak} />
        ))}
        <small class="aside">
          A cost is what the mistake loses on average. Bars are the cost for each hand that you
          told, so telling more hands makes no leak look worse.
        </small>
      </div>
    </Section>
  );
}

function Leak({ habit, cost, months, trend, verdict, latest }: History) {
  const most = Math.max(...months.map(perHand)) || 1;
  return (
    <section class="card stack leak" aria-label={capital(habit)}>
      <header>
        <strong>{capital(habit)}</strong>
        <span class="figure loss">{money(-Math.round(cost))}</span>
      </header>
      <ul class="leak-months">
        {months.map((month) => (
          <li key={month.month}>
            <span>{monthName(month.month)}</span>
            <span class="muted">
              {month.times} of {counted(month.hands, "hand")}
            </span>
            <span aria-hidden="true">
              <b style={{ width: `${(100 * perHand(month)) / most}%` }} />
            </span>
            <span class="figure">{money(Math.round(month.cost))}</span>
          </li>
        ))}
      </ul>
      <small>
        <span class={TONES[trend]}>{verdict}</span> Last in{" "}
        <WithHandLinks text={latest.map(({ hand_id }) => `#${hand_id}`).join(", ")} />.
      </small>
    </section>
  );
}
