/** A resource's loading and failed states. */

import type { ComponentChildren } from "preact";
import { type Resource, useResource } from "../api/resource";
import { Button } from "./Button";
import { Empty } from "./Empty";

/** Watches a resource, and shows it once there is something to show. */
export function Loaded<T>({
  from,
  children,
}: {
  from: Resource<T>;
  children(data: T): ComponentChildren;
}) {
  const data = useResource(from);
  return data === undefined ? <NotLoaded from={from} /> : children(data);
}

export function NotLoaded({ from }: { from: Resource<unknown> }) {
  const error = from.error.value;
  if (!error) return <div class="skeleton" role="status" aria-label="Loading" />;
  if (from.gone) return <Empty icon="search" title={error.message} />;
  return (
    <Empty icon="offline" title="This could not be loaded">
      {error.message}
      <Button onClick={() => from.refresh()}>Try again</Button>
    </Empty>
  );
}
