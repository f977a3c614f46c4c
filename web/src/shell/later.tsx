/** Pages that load after the first screen, which is then quicker on a bad signal. */

import type { ComponentType } from "preact";
import { Chunk, useChunk } from "../api/chunk";
import { reachable } from "../api/client";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { reload } from "./update";

type Pages = typeof import("./laterPages");

/** By now the first screen has had the network to itself. */
const FETCH_AFTER_MS = 5_000;

const pages = new Chunk<Pages>(() => import("./laterPages"));

export function fetchLaterPages(): void {
  setTimeout(() => pages.want(), FETCH_AFTER_MS);
}

export function later(name: keyof Pages): ComponentType<{ id: string }> {
  return (props) => {
    const Fetched: ComponentType<{ id: string }> | undefined = useChunk(pages)?.[name];
    if (Fetched) return <Fetched {...props} />;
    if (pages.failed.value) return <NotFetched />;
    return (
      <div class="page-body">
        <div class="skeleton" role="status" aria-label="Loading" />
      </div>
    );
  };
}

/** A server that answers and does not give the file has been updated since the app was opened. */
function NotFetched() {
  return (
    <Page title="Not loaded" back="/">
      <Empty icon="offline" title="This page is not on the phone yet">
        It opens by itself when you have signal. Chat and Session work meanwhile.
        {reachable.value && <Button onClick={reload}>Reload</Button>}
      </Empty>
    </Page>
  );
}
