/** Every page of the app. The router, the navigation and the More page are made from this list. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { lazy } from "preact-iso";
import { BankrollPage } from "../bankroll/BankrollPage";
import { YearPage } from "../bankroll/YearPage";
import { ChatPage } from "../chat/ChatPage";
import { CalculatorPage } from "../hands/CalculatorPage";
import { HandPage } from "../hands/HandPage";
import { HandsPage } from "../hands/HandsPage";
import { NotesPage } from "../notes/NotesPage";
import { PlayerPage } from "../players/PlayerPage";
import { PlayersPage } from "../players/PlayersPage";
import { QueuePage } from "../queue/QueuePage";
import { queueLength } from "../queue/store";
import { ResultsPage } from "../results/ResultsPage";
import { PastSessionPage, SessionsPage } from "../session/PastSessions";
import { SessionPage } from "../session/SessionPage";
import { backupWarnings } from "../settings/Backup";
import { SettingsPage } from "../settings/SettingsPage";
import { TablePage } from "../table/TablePage";
import { ExportPage } from "../transfer/ExportPage";
import { ImportPage } from "../transfer/ImportPage";
import type { IconName } from "../ui/Icon";
import { VenuesPage } from "../venues/VenuesPage";

export interface Destination {
  label: string;
  icon: IconName;
  /** By address, the first being where the link leads. A page is given its address's `:id`. */
  pages: Record<string, ComponentType<{ id: string }>>;
  /** Has a place in a phone's bar. The others are behind More. */
  tab?: boolean;
  /** Its line on the More page. */
  about?: string;
  badge?: ReadonlySignal<number>;
}

const editor = () => import("../editor/pages");

/** For a plain LAN address, where no service worker keeps the editor for when the signal goes. */
const FETCH_EDITOR_AFTER_MS = 5_000;
setTimeout(() => editor().catch(() => {}), FETCH_EDITOR_AFTER_MS);

export const DESTINATIONS: Destination[] = [
  { label: "Chat", icon: "chat", tab: true, pages: { "/": ChatPage } },
  {
    label: "Session",
    icon: "chip",
    tab: true,
    pages: { "/session": SessionPage, "/session/:id": PastSessionPage, "/table": TablePage },
  },
  {
    label: "Players",
    icon: "people",
    tab: true,
    pages: { "/players": PlayersPage, "/players/:id": PlayerPage },
  },
  {
    label: "Hands",
    icon: "cards",
    tab: true,
    pages: {
      "/hands": HandsPage,
      "/hand/:id": HandPage,
      "/hand/:id/edit": lazy(async () => (await editor()).EditPage),
      "/record": lazy(async () => (await editor()).RecordPage),
      "/record/:id": lazy(async () => (await editor()).MendPage),
    },
  },
  { label: "Results", icon: "chart", tab: true, pages: { "/results": ResultsPage } },
  {
    label: "Study",
    icon: "flag",
    about: "Marked hands, leaks, drills and charts",
    pages: {
      "/study": lazy(async () => (await import("../study/StudyPage")).StudyPage),
      "/study/drill": lazy(async () => (await import("../study/DrillPage")).DrillPage),
      "/study/charts": lazy(async () => (await import("../study/ChartsPage")).ChartsPage),
    },
  },
  {
    label: "Bankroll",
    icon: "wallet",
    about: "Your balance, stakes, limits and tax year",
    pages: { "/bankroll": BankrollPage, "/years/:id": YearPage },
  },
  {
    label: "Briefing",
    icon: "people",
    about: "A room's regulars and your results there",
    pages: {
      "/briefing": lazy(async () => (await import("../briefing/BriefingPage")).BriefingPage),
    },
  },
  {
    label: "Review queue",
    icon: "inbox",
    about: "Who is who, where Lyra can't tell",
    badge: queueLength,
    pages: { "/queue": QueuePage },
  },
  {
    label: "Past sessions",
    icon: "clock",
    about: "Every night you have logged",
    pages: { "/sessions": SessionsPage },
  },
  {
    label: "Scar notes",
    icon: "note",
    about: "Mistakes you mean not to repeat",
    pages: { "/notes": NotesPage },
  },
  {
    label: "Equity",
    icon: "percent",
    about: "Hands and ranges, against a price",
    pages: { "/analyze": CalculatorPage },
  },
  { label: "Venues", icon: "pin", about: "Rake and house rules", pages: { "/venues": VenuesPage } },
  {
    label: "Import",
    icon: "upload",
    about: "Your history, from a tracker or a sheet",
    pages: { "/import": ImportPage },
  },
  {
    label: "Export",
    icon: "down",
    about: "Sessions, opponents and hands, as files",
    pages: { "/export": ExportPage },
  },
  {
    label: "Settings",
    icon: "settings",
    about: "Devices, and how Lyra is doing",
    badge: backupWarnings,
    pages: { "/settings": SettingsPage },
  },
];
