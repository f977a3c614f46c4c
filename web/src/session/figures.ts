/** A session's figures from its entries, worked out as capture's `session.py` does. */

import type { Break, Entry, Point, Session } from "../api/types";
import { sum } from "../format/amount";

const HOUR_MS = 3_600_000;
const FORGOTTEN_AFTER_MS = 6 * HOUR_MS;
/** A stack that is logged this soon after a break began was counted on the way out. */
const GETTING_UP_MS = 180_000;
/** Sooner than this, one pot makes an hourly rate absurd. */
export const HOURLY_AFTER_HOURS = 0.5;

export const isLive = (session: Session): boolean => session.ended_at === null;

export const isOnBreak = (session: Session): boolean =>
  session.breaks.some((pause) => !pause.ended_at);

/** The session with these entries, the first of which is its opening buy-in. */
export function withEntries(session: Session, entries: Entry[]): Session {
  const last = (entry: Entry) => Number(entry.kind === "cash_out");
  const timeline = [
    ...entries.slice(0, 1),
    ...entries.slice(1).sort((a, b) => last(a) - last(b) || Date.parse(a.at) - Date.parse(b.at)),
  ];
  let current = 0;
  let bought = 0;
  const series = timeline.map(({ kind, at, amount, stack_before }) => {
    current = kind === "buyin" ? sum(stack_before ?? current, amount) : amount;
    if (kind === "buyin") bought = sum(bought, amount);
    return { at, amount: current };
  });
  const net = sum(current, -bought);
  const cashOut = timeline.find((entry) => entry.kind === "cash_out");
  return {
    ...session,
    entries: timeline,
    breaks: session.breaks.map((pause) => endedByMoney(pause, timeline)),
    started_at: timeline[0]?.at ?? session.started_at,
    ended_at: cashOut?.at ?? session.ended_at,
    buy_in_total: bought,
    cash_out: cashOut?.amount ?? null,
    net: cashOut || isLive(session) ? net : null,
    stack: { current, buy_in_total: bought, net, series },
  };
}

function endedByMoney(pause: Break, timeline: Entry[]): Break {
  const away = Date.parse(pause.started_at) + GETTING_UP_MS;
  const played = timeline.find(({ kind, at }) => kind !== "cash_out" && Date.parse(at) > away);
  return pause.ended_at || !played ? pause : { ...pause, ended_at: played.at };
}

/** As the server wrote it: cut to milliseconds, it could come before the session's own start. */
function lastMoment(session: Session): string {
  const moments = [
    session.started_at,
    session.cash_out_due?.at ?? session.started_at, // The server also counts hands.
    ...session.entries.map((entry) => entry.at),
    ...session.stakes_changes.map((change) => change.at),
    ...session.breaks.map((pause) => pause.ended_at ?? pause.started_at),
  ];
  return moments.reduce((last, each) => (Date.parse(each) > Date.parse(last) ? each : last));
}

export const lastActive = (session: Session): number => Date.parse(lastMoment(session));

/** The last stack, at the last time that anything was logged. */
export function suggestedCashOut(session: Session): Point {
  return { at: lastMoment(session), amount: session.stack.current };
}

/** Judged here and not by the server, since the next night may well begin with no signal. */
export function isForgotten(session: Session, now: number): boolean {
  return isLive(session) && now - lastActive(session) >= FORGOTTEN_AFTER_MS;
}

/** They are not where he never said when he left. */
export function hoursKnown(session: Session): boolean {
  if (session.past) return session.hours !== null;
  const cashOut = session.entries.find((entry) => entry.kind === "cash_out");
  return cashOut ? !cashOut.time_unknown : isLive(session);
}

/** Time at the table, breaks aside. */
export function hoursPlayed(session: Session, now: number): number {
  if (session.past) return session.hours ?? 0;
  const start = Date.parse(session.started_at);
  const stillOpen = isForgotten(session, now) ? lastActive(session) : now;
  const end = session.ended_at ? Date.parse(session.ended_at) : stillOpen;
  let played = end - start;
  for (const pause of session.breaks) {
    const back = pause.ended_at ? Math.min(Date.parse(pause.ended_at), end) : end;
    played -= Math.max(back - Math.max(Date.parse(pause.started_at), start), 0);
  }
  return Math.max(played, 0) / HOUR_MS;
}

export function hourly(session: Session, now: number): number | null {
  const hours = hoursPlayed(session, now);
  return session.net === null || !hoursKnown(session) || hours < HOURLY_AFTER_HOURS
    ? null
    : Math.round(session.net / hours);
}
