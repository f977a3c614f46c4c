import { now } from "../api/clock";
import type { Session } from "../api/types";
import { day, duration } from "../format/time";
import { dotted } from "../format/words";
import { Net } from "../ui/Figures";
import { hoursKnown, hoursPlayed, isLive } from "./figures";
import { uncounted } from "./pendingChat";
import { forgotten, tonight } from "./store";

export function SessionRow({ session }: { session: Session }) {
  const hours = hoursKnown(session) ? duration(hoursPlayed(session, now.value)) : null;
  return (
    <li>
      <a class="row" href={isLive(session) ? "/session" : `/session/${session.id}`}>
        <span class="row-text">
          <span class="one-line">{session.venue}</span>
          <small>{dotted(day(session.started_at), session.stakes, hours)}</small>
          {uncounted(session.id) && <small>Leaves out any money in pending messages</small>}
        </span>
        {session.id === tonight.value?.id && <span class="tag good">Live</span>}
        {session.net === null || session.id === forgotten.value?.id ? (
          <span class="tag">No cash-out</span>
        ) : (
          <Net amount={session.net} />
        )}
      </a>
    </li>
  );
}
