import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation } from "preact-iso";
import { SignIn } from "../access/SignIn";
import { signedIn } from "../api/client";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { closeSheet, Overlays } from "../ui/Sheet";
import { DESTINATIONS } from "./destinations";
import { MorePage, Navigation } from "./Navigation";
import { reload } from "./update";
import "./shell.css";

const PAGES = [
  ...DESTINATIONS.flatMap(({ pages }) => Object.entries(pages)),
  ["/more", MorePage] as const,
];

/** The gateway's own addresses, which a link must load and not route. */
const IN_APP = /^\/(?!docs|export\/)/;

export function App() {
  if (!signedIn.value) return <SignIn />;
  return (
    <LocationProvider scope={IN_APP}>
      <Shell />
    </LocationProvider>
  );
}

function Shell() {
  const { path } = useLocation();
  useEffect(() => closeSheet, [path]);
  return (
    <div class="shell">
      <main>
        <Pages key={path} />
      </main>
      <Navigation />
      <Overlays />
    </div>
  );
}

function Pages() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) {
    return (
      <Page title="Something broke">
        <Empty icon="alert" title="This page could not be drawn">
          Nothing that you logged is lost.
          <Button onClick={reload}>Reload</Button>
        </Empty>
      </Page>
    );
  }
  const routes = PAGES.map(([path, page]) => (
    <Route key={path} path={path} component={page as ComponentType} />
  ));
  return <Router>{[...routes, <Route key="" default component={Nowhere} />]}</Router>;
}

function Nowhere() {
  return (
    <Page title="Not found" back="/">
      <Empty icon="search" title="There is nothing at this address" />
    </Page>
  );
}
