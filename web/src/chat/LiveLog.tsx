import { useState } from "preact/hooks";
import type { Entry, Session } from "../api/types";
import { money } from "../format/money";
import { clock } from "../format/time";
import { isEntryPending } from "../outbox";
import { canUndo, entryName, undo } from "../session/actions";
import { tonight } from "../session/store";
import { Button } from "../ui/Button";

/** Tonight's money, latest first. A phone shows one line of it until it is opened. */
export function LiveLog() {
  const [open, setOpen] = useState(false);
  const session = tonight.value;
  if (!session) return null;
  return (
    <section class={open ? "live-log open" : "live-log"} aria-label="Live Log">
      <h2 class="eyebrow">Live Log</h2>
      <ol aria-live="polite">
        {session.entries.toReversed().map((entry) => (
          <li key={entry.kind + Date.parse(entry.at)}>
            <span class={isEntryPending(entry) ? "dot pending" : "dot"} />
            <span class="one-line">{line(session, entry)}</span>
            {isEntryPending(entry) && <span class="unsent">pending</span>}
            {canUndo(session, entry) && (
              <Button
                tone="quiet"
                label={`Undo ${money(entry.amount)}`}
                keepsFocus
                onClick={() => undo(session, entry)}
              >
                Undo
              </Button>
            )}
          </li>
        ))}
      </ol>
      <Button
        icon="up"
        label={open ? "Fold the Live Log" : "Show the whole Live Log"}
        keepsFocus
        onClick={() => setOpen(!open)}
      />
    </section>
  );
}

function line(session: Session, entry: Entry): string {
  const what = entry.kind === "stack" ? "logged" : entryName(session, entry).toLowerCase();
  return `${money(entry.amount)} ${what} · ${clock(entry.at)}`;
}
