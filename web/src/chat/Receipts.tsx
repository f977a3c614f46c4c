/** What a turn wrote on the player's behalf, as it stands now, each with its undo. */

import { answer, api, byId } from "../api/client";
import { save } from "../api/save";
import type { Schemas, Turn } from "../api/types";
import { money } from "../format/money";
import { correctHand } from "../hands/store";
import { outbox } from "../outbox";
import { type Command, standing } from "../outbox/item";
import { canUndo, undo } from "../session/actions";
import { changesIn } from "../session/changes";
import { sameTime } from "../session/projection";
import { recentSessions } from "../session/store";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { confirm } from "../ui/Sheet";
import { toast } from "../ui/Toast";

type Fate = Schemas["Fate"];
type Deed = Schemas["Written"];

const MONEY = { stack: "Stack", buyin: "Buy-in", cash_out: "Cash-out" };
const FILED = "Put on file";
const SINCE = { stands: "", changed: ": changed since", undone: ": undone" };

export function Receipts({ turn, recent }: { turn: Turn; recent: boolean }) {
  const retract = () => erase(turn, () => answer(api.DELETE("/chat/{id}/desk", byId(turn.id))));
  return (
    <ul class="receipts">
      {turn.logged.map((logged, index) => (
        <MoneyReceipt key={logged.entry_id} logged={logged} stored={turn.since?.logged[index]} />
      ))}
      {turn.wrote.map((deed, index) => {
        const reverse = reversal(turn, deed);
        const unsent = typeof reverse === "object" && isInOutbox(reverse);
        const fate = unsent ? "undone" : turn.since?.wrote[index];
        const run = typeof reverse === "object" ? () => outbox.add(reverse) : reverse;
        return <Receipt key={deed.label} label={deed.label} fate={fate} onUndo={recent && run} />;
      })}
      {turn.desk.filed && (
        <Receipt label={FILED} fate={turn.since?.filed} onUndo={recent && retract} />
      )}
    </ul>
  );
}

interface Props {
  label: string;
  /** Unknown for a turn that is still being answered, which has had no time to change. */
  fate?: Fate;
  onUndo?: (() => unknown) | false;
}

function Receipt({ label, fate = "stands", onUndo }: Props) {
  return (
    <li>
      <Icon name={fate === "undone" ? "undo" : "check"} />
      <span>{label + SINCE[fate]}</span>
      {onUndo && fate === "stands" && (
        <Button tone="quiet" label={`Undo: ${label}`} onClick={onUndo}>
          Undo
        </Button>
      )}
    </li>
  );
}

/** The recent sessions are fresher than `stored`, since they take in the outbox. */
function MoneyReceipt(props: { logged: Schemas["LoggedMoney"]; stored?: number | null }) {
  const { kind, amount, entry_id } = props.logged;
  const session = recentSessions.value.find(({ entries }) =>
    entries.some(({ id }) => id === entry_id),
  );
  const entry = session?.entries.find(({ id }) => id === entry_id);
  const undoing = standing(outbox.items.value, "undo").some(
    ({ command }) => command.entryId === entry_id,
  );
  return (
    <Receipt
      label={`${MONEY[kind]} ${money(entry?.amount ?? props.stored ?? amount)}`}
      fate={undoing || props.stored === null ? "undone" : "stands"}
      onUndo={session && entry && canUndo(session, entry) && (() => undo(session, entry))}
    />
  );
}

const isInOutbox = (command: Command): boolean =>
  standing(outbox.items.value, command.kind).some(
    (item) => JSON.stringify(item.command) === JSON.stringify(command),
  );

/**
 * These take his words with them. Where saying them again would restore it all and double nothing,
 * that is offered afterwards. Otherwise he is asked first.
 */
async function erase(turn: Turn, write: () => Promise<unknown>): Promise<void> {
  const { text, at, session_id, logged, wrote, desk, since } = turn;
  if (!text || since?.hand || logged.length + wrote.length + Number(desk.filed) > 1) {
    const consequence = "It is deleted for good, and so are the words that told it.";
    return confirm("Undo this", consequence, () => save(write()));
  }
  const again = () => outbox.add({ kind: "chat", sessionId: session_id ?? undefined, text }, at);
  const words = (wrote[0]?.label ?? FILED) + SINCE.undone;
  await save(write(), () => toast(words, { label: "Put back", run: again }));
}

/** As the log holds them, in cents. */
function limitsIn(was: string | null) {
  const limits = JSON.parse(was ?? "{}");
  return { ...limits, stop_loss: limits.stop_loss && limits.stop_loss / 100 };
}

/** What takes a deed back: a command, which can wait for signal, or a call, which can't. */
function reversal(turn: Turn, { kind, id, was }: Deed): Command | (() => unknown) | undefined {
  const sessionId = turn.session_id ?? String(id);
  const session = recentSessions.value.find((each) => each.id === sessionId);
  switch (kind) {
    case "session_start": {
      // Once more money is logged in it, deleting is for its own page.
      const remove = () =>
        confirm("Delete session", "Its buy-in, seats and tallies go with it.", () =>
          save(answer(api.DELETE("/session/{id}", byId(sessionId)))),
        );
      return session?.entries.length === 1 ? remove : undefined;
    }
    case "stakes":
    case "break_start":
    case "break_end": {
      const change = { of: kind === "stakes" ? "stakes" : "clock", at: turn.at } as const;
      const command = { kind: "undo_change", sessionId, change } as const;
      const last = session && changesIn(session).findLast(({ of }) => of === change.of);
      return isInOutbox(command) || sameTime(last?.at ?? "", turn.at) ? command : undefined;
    }
    case "note":
      return () => erase(turn, () => answer(api.DELETE("/notes/{id}", byId(String(id)))));
    case "bankroll":
      return { kind: "roll_remove", entryId: String(id) };
    case "action_sold":
      return { kind: "sale", sessionId, sale: { percent: 0, markup: 1, buyer: was ?? "" } };
    case "limits": {
      const { stop_loss, leave_at } = limitsIn(was);
      return { kind: "limits", sessionId, limits: { stop_loss, leave_at } };
    }
    case "standing_limits":
      return { kind: "standing_limits", limits: limitsIn(was) };
    case "hand":
      return () => erase(turn, () => answer(api.DELETE("/hand/{id}", byId(Number(id)))));
    case "hand_correction":
      return () => correctHand(Number(id), { retract: was ?? turn.text });
    case "mark":
    case "unmark":
      return { kind: "mark", handId: Number(id), marked: kind === "unmark" };
    case "undo":
      return undefined;
  }
}
