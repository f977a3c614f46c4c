import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Resource, useResource } from "../api/resource";
import { Button } from "./Button";
import { NotLoaded } from "./Loaded";

export const PAGE = 40;

/**
 * Reads the start of a list that grows without end, and more on request. What is shown is read as
 * one, so that a row added or deleted meanwhile is never doubled or skipped.
 */
export function Paged<T>({
  from,
  children,
}: {
  from(limit: number): Resource<T[]>;
  children(items: T[]): ComponentChildren;
}) {
  const list = from(PAGE);
  const [asked, setAsked] = useState({ list, limit: PAGE });
  const limit = asked.list === list ? asked.limit : PAGE;
  const source = from(limit);
  const read = useResource(source);
  // The last rows stay up while the next are read, so the page does not jump.
  const last = useRef<T[]>();
  const failed = !read && source.error.value !== undefined;
  last.current = read ?? (failed && limit === PAGE ? undefined : last.current);
  if (!last.current) return <NotLoaded from={source} />;
  return (
    <div class="stack">
      {children(last.current)}
      {failed && <NotLoaded from={source} />}
      {read?.length === limit && (
        <Button onClick={() => setAsked({ list, limit: limit + PAGE })}>Show more</Button>
      )}
    </div>
  );
}
