/** Every page of the app. The router, the navigation and the More page are made from this list. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { ChatPage } from "../chat/ChatPage";
import { HandPage } from "../hands/HandPage";
import { HandsPage } from "../hands/HandsPage";
import { NotesPage } from "../notes/NotesPage";
import { PlayerPage } from "../players/PlayerPage";
import { PlayersPage } from "../players/PlayersPage";
import { queueLength } from "../queue/store";
import { PastSessionPage } from "../session/PastSessionPage";
import { SessionPage } from "../session/SessionPage";
import { SessionsPage } from "../session/SessionsPage";
import { backupWarnings } from "../settings/Backup";
import { TablePage } from "../table/TablePage";
import type { IconName } from "../ui/Icon";
import { later } from "./later";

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
      "/hand/:id/edit": later("EditPage"),
      "/record": later("RecordPage"),
      "/record/:id": later("MendPage"),
    },
  },
  { label: "Results", icon: "chart", tab: true, pages: { "/results": later("ResultsPage") } },
  {
    label: "Study",
    icon: "flag",
    about: "Marked hands, leaks, drills and charts",
    pages: {
      "/study": later("StudyPage"),
      "/study/drill": later("DrillPage"),
      "/study/charts": later("ChartsPage"),
    },
  },
  {
    label: "Bankroll",
    icon: "wallet",
    about: "Your balance, stakes, limits and tax year",
    pages: { "/bankroll": later("BankrollPage"), "/years/:id": later("YearPage") },
  },
  {
    label: "Briefing",
    icon: "people",
    about: "A room's regulars and your results there",
    pages: {
      "/briefing": later("BriefingPage"),
    },
  },
  {
    label: "Review queue",
    icon: "inbox",
    about: "Who is who, where Lyra can't tell",
    badge: queueLength,
    pages: { "/queue": later("QueuePage") },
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
    pages: { "/analyze": later("CalculatorPage") },
  },
  {
    label: "Venues",
    icon: "pin",
    about: "Rake and house rules",
    pages: { "/venues": later("VenuesPage") },
  },
  {
    label: "Import",
    icon: "upload",
    about: "Your history, from a tracker or a sheet",
    pages: { "/import": later("ImportPage") },
  },
  {
    label: "Export",
    icon: "down",
    about: "Sessions, opponents and hands, as files",
    pages: { "/export": later("ExportPage") },
  },
  {
    label: "Settings",
    icon: "settings",
    about: "Devices, and how Lyra is doing",
    badge: backupWarnings,
    pages: { "/settings": later("SettingsPage") },
  },
];
