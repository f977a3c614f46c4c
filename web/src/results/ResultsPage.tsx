import type { Results } from "../api/types";
import { money } from "../format/money";
import { counted } from "../format/words";
import { addPastSession } from "../session/ToldSheet";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Breakdowns } from "./Breakdowns";
import { LeaksByMonth } from "./Leaks";
import { Certainty, Downswing } from "./Luck";
import { pickedSpan, SpanPicker, spanInWords } from "./SpanPicker";
import { resultsOver } from "./store";
import { Winnings } from "./Winnings";
import "./results.css";

export function ResultsPage() {
  const span = pickedSpan();
  const dates = spanInWords(span);
  const actions = (
    <>
      <a class="button quiet" href="/bankroll">
        Bankroll
      </a>
      <a class="button quiet" href="/sessions">
        Sessions
      </a>
    </>
  );
  return (
    <Page wide title="Results" subtitle={dates} actions={actions}>
      <SpanPicker />
      <Loaded key={dates} from={resultsOver(span)}>
        {(results) => {
          if (results.sessions === 0) {
            return dates ? <Empty icon="search" title="No sessions on those days" /> : <NoneYet />;
          }
          return (
            <>
              <Winnings results={results} />
              <div class="columns">
                <div class="sections">
                  <Certainty results={results} />
                  <Downswing results={results} />
                  <Breakdowns results={results} />
                </div>
                <LeaksByMonth span={span} />
              </div>
              <small>{smallPrint(results)}</small>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function NoneYet() {
  return (
    <Empty icon="chart" title="No results yet">
      Cash out of a session, or bring your history from another tracker or a spreadsheet.
      <a class="button primary" href="/import">
        Import your history
      </a>
      <Button onClick={addPastSession}>Add a past session</Button>
    </Empty>
  );
}

function smallPrint({ expenses, untimed, unfinished }: Results): string {
  return [
    expenses > 0 && `The net is before ${money(expenses)} of expenses.`,
    untimed > 0 && `In the net but not the hourly: ${counted(untimed, "session")} with no hours.`,
    unfinished > 0 && `Not counted: ${counted(unfinished, "session")} with no cash-out.`,
  ]
    .filter(Boolean)
    .join(" ");
}
