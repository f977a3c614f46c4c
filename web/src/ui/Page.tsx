/** The frame of a page, its sections, and its loading, empty and failed states. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { type Resource, useResource } from "../api/resource";
import { SyncStatus } from "../outbox/SyncStatus";
import { goBack } from "../shell/back";
import { Button } from "./Button";
import { Empty } from "./Empty";
import { Icon } from "./Icon";

export { Empty };

interface PageProps {
  title: string;
  subtitle?: string;
  /** The address of the page above this one. */
  back?: string;
  actions?: ComponentChildren;
  /** Stays within a thumb's reach, under what scrolls. */
  foot?: ComponentChildren;
  /** For a page with two `.columns` on a desktop. */
  wide?: boolean;
  children: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Lyra`;
  }, [title]);
}

export function Page({ title, subtitle, back, actions, foot, wide, children }: PageProps) {
  useTitle(title);
  return (
    <div class={wide ? "page wide" : "page"}>
      <header class="page-head">
        {back && (
          <a class="button quiet bare back" href={back} aria-label="Back" onClick={goBack}>
            <Icon name="back" />
          </a>
        )}
        <div class="row-text">
          <h1 class="one-line">{title}</h1>
          {subtitle && <small class="one-line">{subtitle}</small>}
        </div>
        <SyncStatus brief={Boolean(back && actions)} />
        {actions}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="page-body" tabIndex={0}>
        <div class="sections">{children}</div>
      </div>
      {foot && <div class="page-foot">{foot}</div>}
    </div>
  );
}

export function Section(props: {
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="section" aria-label={props.title}>
      <header>
        <h2 class="eyebrow">{props.title}</h2>
        {props.action}
      </header>
      {props.children}
    </section>
  );
}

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
