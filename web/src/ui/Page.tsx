/** The frame of a page, and its sections. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { SyncStatus } from "../outbox/SyncStatus";
import { goBack } from "../shell/back";
import { Icon } from "./Icon";
import { useScrollPlace } from "./scrollPlace";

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
  /** Which of several things it shows in turn. Each starts at the top. */
  showing?: string;
  children: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Lyra`;
  }, [title]);
}

export function Page({ title, subtitle, back, actions, foot, wide, showing, children }: PageProps) {
  useTitle(title);
  const scrolling = useScrollPlace(showing ?? title);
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
      <div class="page-body" tabIndex={0} {...scrolling}>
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
