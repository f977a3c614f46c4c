import { useEffect } from "preact/hooks";
import { useResource } from "../api/resource";
import type { Schemas, Session } from "../api/types";
import { signed } from "../format/money";
import { day } from "../format/time";
import { capital, counted, dotted } from "../format/words";
import { outbox } from "../outbox";
import { Advice } from "../players/Plan";
import { CategoryTag, rates } from "../players/PlayerRow";
import { players } from "../players/store";
import { SessionTabs } from "../session/SessionTabs";
import { tonight } from "../session/store";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { openSheet } from "../ui/Sheet";
import { Held } from "../venues/Held";
import { helpHeld } from "../venues/store";
import { dropStaleMarks, type Mark, markOf, nextHand, nextMark } from "./marks";
import type { Occupant, Table } from "./projection";
import { SeatSheet, TableSheet } from "./SeatSheets";
import { storedTable, tableOf } from "./store";
import { Neighbours, TableRead } from "./TableRead";
import "./table.css";

export function TablePage() {
  if (tonight.value) return <LiveTable session={tonight.value} />;
  return (
    <Page title="Table" back="/session">
      <Empty icon="chip" title="No session is live">
        Once you sit down, put opponents in their seats and tally what they play.
        <a class="button primary" href="/session">
          Start a session
        </a>
      </Empty>
    </Page>
  );
}

function LiveTable({ session }: { session: Session }) {
  const sessionId = session.id;
  const stored = useResource(storedTable(sessionId));
  const table = tableOf(sessionId);
  const seats = Array.from({ length: table.size }, (_, index) => index + 1);
  useEffect(() => dropStaleMarks(sessionId, table));
  const setUp = () => openSheet(<TableSheet sessionId={sessionId} table={table} />);
  return (
    <Page
      wide
      title={session.venue}
      subtitle={dotted(session.stakes, `${counted(table.handsTallied, "hand")} tallied`)}
      actions={<Button icon="settings" label="Table settings" onClick={setUp} />}
      foot={<Tally sessionId={sessionId} table={table} seats={seats} />}
    >
      <SessionTabs current="/table" />
      {helpHeld.value && <Held what="Reads wait" />}
      {table.ownSeat === null && <Neighbours of={stored?.neighbours ?? []} />}
      <ol class="list" aria-label="Seats">
        {seats.map((seat) => (
          <Seat key={seat} sessionId={sessionId} table={table} seat={seat} />
        ))}
      </ol>
      {!helpHeld.value && <TableRead read={stored?.read} />}
    </Page>
  );
}

function Seat({ sessionId, table, seat }: { sessionId: string; table: Table; seat: number }) {
  const occupant = table.occupants.get(seat);
  const own = seat === table.ownSeat;
  const mark = markOf(sessionId, table, seat);
  return (
    <li class="seat">
      <button
        type="button"
        class="row"
        onClick={() => openSheet(<SeatSheet sessionId={sessionId} table={table} seat={seat} />)}
      >
        <span class={own ? "seat-number own" : "seat-number"}>
          <span class="unseen">Seat </span>
          {seat}
        </span>
        {occupant ? (
          <Who occupant={occupant} />
        ) : (
          <span class={own ? "" : "muted"}>{own ? "You" : "Empty"}</span>
        )}
      </button>
      {occupant && (
        <button
          type="button"
          class={`mark ${mark.toLowerCase()}`}
          data-quick-taps
          aria-label={`Seat ${seat} this hand: ${mark}`}
          onClick={() => nextMark(sessionId, table, seat)}
        >
          {mark}
        </button>
      )}
    </li>
  );
}

function Who({ occupant }: { occupant: Occupant }) {
  // One who was seated with no signal has only his label here.
  const card = occupant.sample
    ? occupant
    : players.data.value?.find(({ id }) => id === occupant.id);
  const known = helpHeld.value ? undefined : card;
  const recalledBelow = known?.read?.startsWith(`#${known.mattered?.id}:`);
  const read = dotted(known?.sample && rates(known.sample), !recalledBelow && known?.read);
  return (
    <span class="row-text">
      <span class="inline">
        <span class="one-line">{capital(occupant.label)}</span>
        <CategoryTag category={known?.category} />
      </span>
      {read && <small class="clamp">{read}</small>}
      <Advice plan={known?.plan} />
      {known?.mattered && <small class="clamp">{recalled(known.mattered)}</small>}
    </span>
  );
}

function recalled({ id, at, summary, hero_net }: Schemas["Observation"]): string {
  return dotted(`#${id}, ${day(at)}: ${summary}`, `you ${signed(hero_net ?? 0)}`);
}

function Tally({ sessionId, table, seats }: { sessionId: string; table: Table; seats: number[] }) {
  const dealt = seats.filter(
    (seat) => table.occupants.has(seat) && markOf(sessionId, table, seat) !== "Out",
  );
  const last = table.tallyIds.at(-1);
  function count() {
    const marked = (mark: Mark) => dealt.filter((seat) => markOf(sessionId, table, seat) === mark);
    outbox.add({
      kind: "tally",
      sessionId,
      dealt,
      played: marked("Played"),
      raised: marked("Raised"),
    });
    nextHand();
  }
  return (
    <div class="tally">
      <Button
        icon="undo"
        disabled={!last}
        onClick={() => last && outbox.add({ kind: "untally", sessionId, entryId: last })}
      >
        Undo
      </Button>
      <Button tone="primary" disabled={dealt.length === 0} onClick={count}>
        Tally this hand
      </Button>
    </div>
  );
}
