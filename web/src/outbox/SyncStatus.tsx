import { reachable } from "../api/client";
import { Icon } from "../ui/Icon";
import { openSheet } from "../ui/Sheet";
import { atRisk, outbox } from ".";
import { isPending } from "./item";
import { OutboxSheet } from "./OutboxSheet";
import "./outbox.css";

/** Says nothing while all is well. `brief` leaves a crowded heading room for its title. */
export function SyncStatus({ brief }: { brief?: boolean }) {
  const items = outbox.items.value;
  const refused = items.filter((item) => item.state === "refused").length;
  const tooLate = items.filter((item) => item.state === "too_late").length;
  const online = reachable.value;
  // A message that is waiting for its reply is shown as such in the chat.
  const pending = items.filter(
    (item) => isPending(item) && !(online && item.command.kind === "chat"),
  );
  const alarm = atRisk.value
    ? "Not saved"
    : refused > 0
      ? `${refused} refused`
      : tooLate > 0 && `${tooLate} not discarded`;
  if (online && !alarm && pending.length === 0) return null;
  const [tone, words] = alarm
    ? ["refused", alarm]
    : [online ? "sending" : "offline", pending.length ? `${pending.length} pending` : "Offline"];
  return (
    <button type="button" class={`sync ${tone}`} onClick={() => openSheet(<OutboxSheet />)}>
      <Icon name={alarm ? "alert" : online ? "clock" : "offline"} />
      <span class={brief && !atRisk.value ? "unseen" : undefined}>{words}</span>
      {brief && !atRisk.value && (
        <span aria-hidden="true">{refused || tooLate || pending.length || ""}</span>
      )}
    </button>
  );
}
