/** Pages that load after the first screen, which is then quicker on a bad signal. */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";

type Pages = typeof import("./laterPages");

/** By now the first screen has had the network to itself. */
const FETCH_AFTER_MS = 5_000;

const pages = signal<Pages | "failed" | undefined>(undefined);

async function fetchPages(): Promise<void> {
  pages.value = await import("./laterPages").catch(() => "failed" as const);
}

/** For a plain LAN address, where no service worker keeps them for when the signal goes. */
export function fetchLaterPages(): void {
  // A browser remembers an import that failed, so none is tried that is sure to.
  const fetchIfOnline = () => navigator.onLine && fetchPages();
  setTimeout(fetchIfOnline, FETCH_AFTER_MS);
  addEventListener("online", fetchPages);
}

export function later(name: keyof Pages): ComponentType<{ id: string }> {
  return (props) => {
    useEffect(() => void fetchPages(), []);
    if (!pages.value) return <div class="skeleton" role="status" aria-label="Loading" />;
    if (pages.value === "failed") return <NotFetched />;
    const Fetched: ComponentType<{ id: string }> = pages.value[name];
    return <Fetched {...props} />;
  };
}

function NotFetched() {
  return (
    <Page title="No signal" back="/">
      <Empty icon="offline" title="This page is not on the phone yet">
        Reload when you have signal. Nothing that you logged is lost.
        <Button onClick={() => location.reload()}>Reload</Button>
      </Empty>
    </Page>
  );
}
