import { reachable } from "../api/client";
import { Icon } from "../ui/Icon";
import { openSheet } from "../ui/Sheet";
import { outbox } from ".";
import { isPending } from "./item";
import { OutboxSheet } from "./OutboxSheet";
import "./outbox.css";

/** Says nothing while all is well. */
export function SyncStatus() {
  const items = outbox.items.value;
  const refused = items.filter((item) => item.state === "refused").length;
  const online = reachable.value;
  // A message that is waiting for its reply is shown as such in the chat.
  const pending = items.filter(
    (item) => isPending(item) && !(online && item.command.kind === "chat"),
  );
  if (online && refused + pending.length === 0) return null;
  const [tone, words] = refused
    ? ["refused", `${refused} refused`]
    : [online ? "sending" : "offline", pending.length ? `${pending.length} pending` : "Offline"];
  return (
    <button type="button" class={`sync ${tone}`} onClick={() => openSheet(<OutboxSheet />)}>
      <Icon name={refused ? "alert" : online ? "clock" : "offline"} />
      {words}
    </button>
  );
}
