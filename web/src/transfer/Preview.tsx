/** All that a file would add, before any of it is written. */

import { rollEntryName } from "../bankroll/Entries";
import { money } from "../format/money";
import { spellStakes } from "../format/stakes";
import { day, duration } from "../format/time";
import { counted, dotted, hoursIn } from "../format/words";
import { Button } from "../ui/Button";
import { Net, Stats } from "../ui/Figures";
import { LongList } from "../ui/LongList";
import { Page, Section } from "../ui/Page";
import { Columns } from "./Columns";
import { Questions } from "./Questions";
import { OpponentsVenue, Spellings } from "./Spellings";
import { bringIn, busy, choose, type Draft, discard, progress, type Report } from "./store";

/** "212 sessions and 3 opponents". */
export function contents(of: Pick<Report, "sessions" | "hands" | "opponents" | "entries">): string {
  const counts = Object.entries({
    session: of.sessions,
    hand: of.hands,
    opponent: of.opponents,
    "bankroll item": of.entries,
  });
  const parts = counts.filter(([, count]) => count).map(([noun, count]) => counted(count, noun));
  return new Intl.ListFormat("en-US").format(parts);
}

export function PreviewPage({ draft }: { draft: Draft }) {
  const { file, report } = draft;
  const settled = report.doubts.length === 0;
  return (
    <Page title="Preview" subtitle={dotted(file.name, report.layout)} foot={<Go draft={draft} />}>
      <fieldset class="sections" disabled={Boolean(busy.value)} aria-label="Preview">
        <Questions draft={draft} />
        {settled && <Totals report={report} />}
        <OpponentsVenue draft={draft} />
        {settled && <Sample report={report} />}
        <Spellings draft={draft} />
        {settled && <Skipped rows={report.skipped} draft={draft} />}
        <Columns draft={draft} />
      </fieldset>
    </Page>
  );
}

function Go({ draft }: { draft: Draft }) {
  if (busy.value) {
    const words = busy.value === "importing" ? "Importing…" : "Reading it again…";
    const done = busy.value === "importing" ? progress.value : undefined;
    return (
      <div class="progress">
        <small>{words}</small>
        {done === undefined ? (
          <progress key="unknown" aria-label={words} />
        ) : (
          <progress value={done} aria-label={words} />
        )}
      </div>
    );
  }
  const { doubts, imported } = draft.report;
  const idle = doubts.length > 0 ? "Answer first" : "Nothing new";
  return (
    <div class="inline go">
      <Button onClick={discard}>Cancel</Button>
      <Button tone="primary" disabled={imported === 0} onClick={() => bringIn(draft)}>
        {imported === 0 ? idle : `Import ${contents(draft.report)}`}
      </Button>
    </div>
  );
}

function Totals({ report }: { report: Report }) {
  const { sessions, hands, opponents, entries, hours, net, duplicates, notices } = report;
  return (
    <section class="card stack" aria-label="What is new">
      {report.imported > 0 ? (
        <Stats
          of={{
            ...(sessions && {
              Sessions: sessions.toLocaleString("en-US"),
              Hours: hoursIn(hours),
              Net: <Net amount={net} />,
            }),
            ...(hands && { Hands: hands }),
            ...(entries && { "Bankroll items": entries }),
            ...(opponents && { Opponents: opponents }),
          }}
        />
      ) : (
        <strong>There is nothing new in this file.</strong>
      )}
      <ul class="notices">
        {duplicates > 0 && <li>Already in Lyra, and not added again: {duplicates}.</li>}
        {notices.map((notice) => (
          <li key={notice}>{notice}</li>
        ))}
        <li>Nothing has been written yet.</li>
      </ul>
    </section>
  );
}

/** Enough to see that days, hours and money were read the right way round. */
function Sample({
  report: { first_sessions, first_entries, first_opponents },
}: {
  report: Report;
}) {
  if (first_sessions.length + first_entries.length + first_opponents.length === 0) return null;
  return (
    <Section title="The first few">
      <ul class="list">
        {first_sessions.map(({ venue, started_at, stakes, hours, net }, place) => (
          <li key={place} class="row">
            <span class="row-text">
              <span class="one-line">{venue || "No venue"}</span>
              <small>
                {dotted(
                  day(started_at),
                  stakes && spellStakes(stakes.small, stakes.big, stakes.straddle),
                  !!hours && duration(hours),
                )}
              </small>
            </span>
            <Net amount={net} />
          </li>
        ))}
        {first_entries.map((entry) => (
          <li key={entry.id} class="row">
            <span class="row-text">
              {rollEntryName(entry)}
              <small>{day(entry.at)}</small>
            </span>
            <span class="figure">{money(entry.amount)}</span>
          </li>
        ))}
        {first_opponents.map(({ mark, called, venue, notes }) => (
          <li key={mark} class="row-text row-block">
            {called}
            <small class="clamp">{dotted(venue, ...notes)}</small>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Skipped({ rows, draft }: { rows: Report["skipped"]; draft?: Draft }) {
  const keep = (row: number) =>
    draft && choose(draft, { keep: [...(draft.choices.keep ?? []), row] });
  if (rows.length === 0) return null;
  return (
    <Section title="Skipped">
      <LongList of={rows}>
        {({ row, reason, sheet, likely_duplicate }) => (
          <li key={`${sheet} ${row}`} class="row-text row-block">
            <small>{dotted(sheet, `Row ${row}`)}</small>
            {reason}
            {draft && likely_duplicate && (
              <Button label={`Add row ${row} anyway`} onClick={() => keep(row)}>
                Add it anyway
              </Button>
            )}
          </li>
        )}
      </LongList>
    </Section>
  );
}
