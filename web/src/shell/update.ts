import { registerSW } from "virtual:pwa-register";
import { answer, api } from "../api/client";
import { toast } from "../ui/Toast";

/** Installs the offline copy of the app, and offers each new version when it is ready. */
export function installOffline(): void {
  const update = registerSW({
    onNeedRefresh: () => toast("A new version is ready.", { label: "Update", run: () => update() }),
    onRegisteredSW(_, registration) {
      // An installed app is resumed for weeks without a navigation, which is when browsers look.
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden) registration?.update().catch(() => undefined);
      });
    },
  });
}

/** With no offline copy and no signal, a reload would leave him with no app at all. */
export async function reload(): Promise<void> {
  if (!navigator.serviceWorker?.controller) await answer(api.GET("/settings"));
  location.reload();
}
