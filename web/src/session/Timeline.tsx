import type { VNode } from "preact";
import { useResource } from "../api/resource";
import type { Session } from "../api/types";
import { removeEntry } from "../bankroll/Entries";
import { projectEntries } from "../bankroll/projection";
import { entriesOf, type RollEntry } from "../bankroll/store";
import { money } from "../format/money";
import { clock, duration } from "../format/time";
import { isEntryPending, outbox } from "../outbox";
import { Button } from "../ui/Button";
import { Section } from "../ui/Page";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet";
import { canUndo, entryName, undo } from "./actions";
import { type Change, changesIn, undoChange } from "./changes";
import { BreakSheet } from "./DetailsSheets";
import { isLive } from "./figures";
import { EntrySheet } from "./MoneySheets";

interface Line {
  at: string;
  name: string;
  value: string;
  pending?: boolean;
  untimed?: boolean;
  editor: VNode;
}

/** Every entry, break and move in stakes, latest first. A tap edits one. */
export function Timeline({ session }: { session: Session }) {
  const beside = projectEntries(useResource(entriesOf(session.id)) ?? [], outbox.items.value);
  const takeBack = lastDone(session, beside);
  const undoLast = takeBack && (
    <Button tone="quiet" onClick={takeBack}>
      Undo last
    </Button>
  );
  return (
    <Section title="Entries" action={undoLast}>
      <ul class="list timeline">
        {lines(session).map((line) => (
          <li key={line.name + line.at}>
            <button type="button" class="row" onClick={() => openSheet(line.editor)}>
              <time>{line.untimed ? "–" : clock(line.at)}</time>
              <span class="row-text">{line.name}</span>
              {line.pending && <span class="tag warm">Pending</span>}
              <span class="figure">{line.value}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** How to take back the last thing that he did. Nothing comes after the cash-out. */
function lastDone(session: Session, beside: RollEntry[]): (() => void) | undefined {
  const entry = session.entries.at(-1);
  if (!entry) return undefined;
  const chips = { at: entry.at, undo: canUndo(session, entry) && (() => undo(session, entry)) };
  const others = [
    ...changesIn(session).map((change) => ({ at: change.at, undo: () => undoChange(change) })),
    ...beside
      .filter((each) => each.session_id === session.id)
      .map((each) => ({ at: each.at, undo: () => removeEntry(each) })),
  ];
  const done = isLive(session) ? [...others, chips] : [chips];
  return done.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)).at(-1)?.undo || undefined;
}

function MoveSheet({ move }: { move: Change }) {
  function remove() {
    closeSheet();
    undoChange(move);
  }
  return (
    <Sheet title={move.name}>
      <Button tone="danger" onClick={remove}>
        Remove this move
      </Button>
    </Sheet>
  );
}

function lines(session: Session): Line[] {
  const entries = session.entries.map((entry) => ({
    at: entry.at,
    name: entryName(session, entry),
    value: money(entry.amount),
    pending: isEntryPending(entry),
    untimed: entry.time_unknown,
    editor: <EntrySheet session={session} entry={entry} />,
  }));
  const breaks = session.breaks.map((pause) => ({
    at: pause.started_at,
    name: "Break",
    value: pause.ended_at
      ? duration((Date.parse(pause.ended_at) - Date.parse(pause.started_at)) / 3_600_000)
      : "Now",
    editor: <BreakSheet session={session} pause={pause} />,
  }));
  const moves = changesIn(session)
    .filter((change) => change.of === "stakes")
    .map((move) => ({ ...move, value: "", editor: <MoveSheet move={move} /> }));
  return [...entries, ...breaks, ...moves]
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .reverse();
}
