/** What a turn wrote on the player's behalf, each with its undo. */

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { answer, api, byId } from "../api/client";
import { now } from "../api/clock";
import { save } from "../api/save";
import type { Schemas, Turn } from "../api/types";
import { money } from "../format/money";
import { correctHand, deleteHand } from "../hands/store";
import { outbox } from "../outbox";
import { canUndo, undo } from "../session/actions";
import { recentSessions } from "../session/store";
import { setMark } from "../study/store";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

/** A turn can be on screen before the logbook shows its entry, but not for this long. */
const SURELY_SHOWN_MS = 60_000;
const MONEY = { stack: "Stack", buyin: "Buy-in", cash_out: "Cash-out" };

const undone = signal<readonly string[]>([]);

export function Receipts({ turn, recent }: { turn: Turn; recent: boolean }) {
  const retract = () => save(answer(api.DELETE("/chat/{id}/desk", byId(turn.id))));
  return (
    <ul class="receipts">
      {turn.logged.map((logged) => (
        <MoneyReceipt key={logged.entry_id} turn={turn} logged={logged} />
      ))}
      {turn.wrote.map((deed) => (
        <DeedReceipt
          key={deed.label}
          turn={turn}
          label={deed.label}
          takeBack={recent ? reversal(turn, deed) : undefined}
        />
      ))}
      {turn.desk.filed && recent && (
        <DeedReceipt turn={turn} label="Put on file" takeBack={retract} />
      )}
    </ul>
  );
}

function Receipt({ label, gone, onUndo }: { label: string; gone: boolean; onUndo?(): unknown }) {
  return (
    <li>
      <Icon name={gone ? "undo" : "check"} />
      <span>{gone ? `${label}: undone` : label}</span>
      {onUndo && !gone && (
        <Button tone="quiet" label={`Undo: ${label}`} onClick={onUndo}>
          Undo
        </Button>
      )}
    </li>
  );
}

function MoneyReceipt({ turn, logged }: { turn: Turn; logged: Schemas["LoggedMoney"] }) {
  const sessions = recentSessions.value;
  const session = sessions.find(({ entries }) => entries.some(({ id }) => id === logged.entry_id));
  const entry = session?.entries.find(({ id }) => id === logged.entry_id);
  const seen = useRef(false);
  seen.current ||= entry !== undefined;
  const due =
    sessions.some(({ id }) => id === turn.session_id) &&
    now.value - Date.parse(turn.at) > SURELY_SHOWN_MS;
  return (
    <Receipt
      label={`${MONEY[logged.kind]} ${money(entry?.amount ?? logged.amount)}`}
      gone={!entry && (seen.current || due)}
      onUndo={session && entry && canUndo(session, entry) ? () => undo(session, entry) : undefined}
    />
  );
}

function DeedReceipt({
  turn,
  label,
  takeBack,
}: {
  turn: Turn;
  label: string;
  takeBack?(): unknown;
}) {
  const key = turn.id + label;
  async function run() {
    await takeBack?.();
    undone.value = [...undone.value, key];
  }
  return <Receipt label={label} gone={undone.value.includes(key)} onUndo={takeBack && run} />;
}

/** As the log holds them, in cents. */
function limitsIn(was: string | null) {
  const limits = JSON.parse(was ?? "{}");
  return { ...limits, stop_loss: limits.stop_loss && limits.stop_loss / 100 };
}

function reversal(turn: Turn, { kind, id, was }: Schemas["Written"]): (() => unknown) | undefined {
  const sessionId = turn.session_id ?? String(id);
  switch (kind) {
    case "session_start": {
      // Once more is logged in it, deleting is for its own page, which asks first.
      const untouched = recentSessions.value.find((each) => each.id === id)?.entries.length === 1;
      return untouched
        ? () => save(answer(api.DELETE("/session/{id}", byId(String(id)))))
        : undefined;
    }
    case "stakes":
      return was ? () => outbox.add({ kind: "stakes", sessionId, stakes: was }) : undefined;
    case "break_start":
      return () => outbox.add({ kind: "resume", sessionId });
    case "break_end":
      return () => outbox.add({ kind: "break", sessionId });
    case "note":
      return () => save(answer(api.DELETE("/notes/{id}", byId(String(id)))));
    case "bankroll":
      return () => outbox.add({ kind: "roll_remove", entryId: String(id) });
    case "action_sold": {
      const sale = { percent: 0, markup: 1, buyer: was ?? "" };
      return () => outbox.add({ kind: "sale", sessionId, sale });
    }
    case "limits": {
      const { stop_loss, leave_at } = limitsIn(was);
      return () => outbox.add({ kind: "limits", sessionId, limits: { stop_loss, leave_at } });
    }
    case "standing_limits":
      return () => outbox.add({ kind: "standing_limits", limits: limitsIn(was) });
    case "hand":
      return () => deleteHand(Number(id));
    case "hand_correction":
      return () => correctHand(Number(id), { retract: was ?? turn.text });
    case "mark":
    case "unmark":
      return () => setMark(Number(id), kind === "unmark");
    case "undo":
      return undefined;
  }
}
