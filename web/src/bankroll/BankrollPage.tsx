import { useResource } from "../api/resource";
import { money } from "../format/money";
import { timeOfDay } from "../format/time";
import { dotted } from "../format/words";
import { outbox } from "../outbox";
import { recentSessions, sessionNow } from "../session/store";
import { Button } from "../ui/Button";
import { NotLoaded } from "../ui/Loaded";
import { LongList } from "../ui/LongList";
import { MoneyCurve } from "../ui/MoneyCurve";
import { Page, Section } from "../ui/Page";
import { openSheet } from "../ui/Sheet";
import { TermRow } from "./Beside";
import { addEntry, EntryRow } from "./Entries";
import { standingLimits } from "./limits";
import { type Point, projectCurve, projectEntries } from "./projection";
import { Covers, Risk } from "./Risk";
import { bankroll } from "./store";
import { StandingLimitsSheet } from "./TermsSheets";

export function BankrollPage() {
  const roll = useResource(bankroll);
  const entries = projectEntries(roll?.entries ?? [], outbox.items.value);
  const funded = entries.some(({ kind }) => kind === "balance" || kind === "deposit");
  const taxYear = (
    <a class="button quiet" href={`/years/${new Date().getFullYear()}`}>
      Tax year
    </a>
  );
  return (
    <Page wide title="Bankroll" actions={taxYear} foot={<Controls />}>
      {roll ? (
        <Balance curve={projectCurve(roll.curve, entries, recentSessions.value)} funded={funded} />
      ) : (
        <NotLoaded from={bankroll} />
      )}
      <div class="columns">
        <div class="sections">
          {roll?.funded && <Covers roll={roll} />}
          {roll?.funded && <Risk roll={roll} />}
          <Rules />
        </div>
        {entries.length > 0 && (
          <Section title="Entries">
            <LongList of={entries}>{(entry) => <EntryRow key={entry.id} entry={entry} />}</LongList>
          </Section>
        )}
      </div>
    </Page>
  );
}

function Controls() {
  return (
    <div class="split">
      <Button onClick={() => addEntry("deposit")}>Deposit</Button>
      <Button onClick={() => addEntry("withdrawal")}>Withdraw</Button>
      <Button onClick={() => addEntry("expense", sessionNow())}>Expense</Button>
      <Button onClick={() => addEntry("bonus", sessionNow())}>Bonus</Button>
    </div>
  );
}

function Balance({ curve, funded }: { curve: Point[]; funded: boolean }) {
  return (
    <section class="card stack" aria-label="Balance">
      <dl class="summary">
        <div>
          <dt>{funded ? "Balance" : "Your results so far"}</dt>
          <dd class="figure">{money(curve.at(-1)?.balance ?? 0)}</dd>
        </div>
      </dl>
      {curve.length > 1 && (
        <MoneyCurve
          title="Balance over time"
          points={curve.map(({ at, balance }) => ({ at, amount: balance }))}
          spell={money}
          tone="accent"
        />
      )}
      {!funded && <p class="muted">Say what you have set aside, to see which stakes it covers.</p>}
      <Button tone={funded ? "plain" : "primary"} onClick={() => addEntry("balance")}>
        Set the balance
      </Button>
    </section>
  );
}

function Rules() {
  const { stop_loss, hours, leave_by } = standingLimits.value;
  return (
    <Section title="Your rules">
      <ul class="list">
        <TermRow name="Every night’s limits" onClick={() => openSheet(<StandingLimitsSheet />)}>
          {dotted(
            !!stop_loss && `Stop loss ${money(stop_loss)}`,
            !!hours && `${hours} hours at most`,
            leave_by && `Leave by ${timeOfDay(leave_by)}`,
          ) || "Set a stop loss, or a time to leave"}
        </TermRow>
      </ul>
    </Section>
  );
}
