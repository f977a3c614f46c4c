/** A year's records, laid out to be printed. */

import { answer, api } from "../api/client";
import { money, signed } from "../format/money";
import { dayOfYear } from "../format/time";
import { counted, dotted } from "../format/words";
import { Button } from "../ui/Button";
import { UNKNOWN } from "../ui/Figures";
import { Loaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { saveFile } from "../ui/saveFile";
import { rollEntryName, SPENDING } from "./Entries";
import { balanceChange } from "./projection";
import { taxYear, type Year } from "./store";
import "./year.css";

export function YearPage({ id }: { id: string }) {
  const year = Number(id);
  async function save() {
    const options = { params: { path: { year } }, parseAs: "blob" } as const;
    await saveFile(await answer(api.GET("/export/years/{year}.csv", options)), `lyra-${year}.csv`);
  }
  const foot = (
    <div class="split">
      <Button onClick={() => print()}>Print</Button>
      <Button onClick={save}>Save as CSV</Button>
    </div>
  );
  return (
    <Page title={`Tax year ${id}`} back="/bankroll" foot={foot}>
      <Loaded from={taxYear(year)}>
        {(records) => (
          <>
            <OtherYears {...records} />
            <Totals {...records} />
            {records.sessions.length > 0 && <Sessions {...records} />}
            {records.entries.length > 0 && <Entries {...records} />}
            <small>
              These are your cash-game records, and no tax advice. A session belongs to the year in
              which it began, and counts at your own share.
            </small>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function OtherYears({ year, years }: Year) {
  const others = years.filter((other) => other !== year);
  if (others.length === 0) return null;
  return (
    <nav class="wrap unprinted" aria-label="Other years">
      {others.map((other) => (
        <a key={other} class="chip" href={`/years/${other}`}>
          {other}
        </a>
      ))}
    </nav>
  );
}

function Totals(year: Year) {
  const spent = Object.entries(SPENDING).flatMap(([category, name]) => {
    const amount = year.by_category[category];
    return amount ? `${name} ${money(amount)}` : [];
  });
  const unfinished =
    year.unfinished > 0 && `Leaves out ${counted(year.unfinished, "session")} with no result`;
  const lines = [
    ["Won", counted(year.winning_sessions, "winning session"), money(year.won)],
    ["Lost", counted(year.losing_sessions, "losing session"), money(year.lost)],
    ["Net", unfinished || "", signed(year.net)],
    ["Expenses", dotted(...spent), money(year.expenses)],
    ["Bonuses", "", money(year.bonuses)],
  ];
  return (
    <Section title="Totals">
      <ul class="list">
        {lines.map(([name, detail, amount]) => (
          <li key={name} class="row">
            <span class="row-text">
              {name}
              {detail && <small>{detail}</small>}
            </span>
            <span class="figure">{amount}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

const known = (amount: number | null, words = money) => (amount === null ? UNKNOWN : words(amount));

function Sessions({ sessions }: Year) {
  return (
    <Section title="Sessions">
      <table class="records">
        <thead>
          <tr>
            <th>Session</th>
            <th>In</th>
            <th>Out</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {sessions.map(({ id, day, venue, stakes, buy_in, cash_out, net, own_net, expenses }) => (
            <tr key={id}>
              <td>
                {venue}
                <small>
                  {dotted(
                    dayOfYear(day),
                    stakes,
                    own_net !== net && `table ${known(net, signed)}`,
                    expenses > 0 && `expenses ${money(expenses)}`,
                  )}
                </small>
              </td>
              <td>{known(buy_in)}</td>
              <td>{known(cash_out)}</td>
              <td>{known(own_net, signed)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

function Entries({ entries }: Year) {
  return (
    <Section title="Expenses and bonuses">
      <table class="records">
        <thead>
          <tr>
            <th>Entry</th>
            <th>Amount</th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr key={entry.id}>
              <td>
                {rollEntryName(entry)}
                <small>{dotted(dayOfYear(entry.day), entry.note)}</small>
              </td>
              <td>{signed(balanceChange(entry))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
