import { computed } from "@preact/signals";
import { answer, api } from "../api/client";
import { resource } from "../api/resource";
import { onDay } from "../format/time";
import { Icon } from "../ui/Icon";

export const backup = resource({
  key: "/backup",
  changedBy: ["dream"],
  fleeting: true,
  read: () => answer(api.GET("/backup")),
});

export const backupWarnings = computed(() => Number(backup.data.value?.overdue ?? false));

/** Says nothing while the nightly backup is being made. */
export function BackupWarning() {
  const status = backup.data.value;
  if (!status?.overdue) return null;
  return (
    <div class="card row warning" role="alert">
      <Icon name="alert" />
      <span class="row-text">
        {status.last_at ? `No backup since ${onDay(status.last_at)}` : "No backup has been made"}
        <small>Check that the server's backup folder is there, and has room.</small>
      </span>
    </div>
  );
}
