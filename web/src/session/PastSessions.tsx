import { now } from "../api/clock";
import { useResource } from "../api/resource";
import type { Session } from "../api/types";
import { BesideTheChips } from "../bankroll/Beside";
import { money } from "../format/money";
import { day, duration } from "../format/time";
import { dotted } from "../format/words";
import { SessionHands } from "../hands/HandsPage";
import { outbox } from "../outbox";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Net } from "../ui/Figures";
import { NotLoaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { PAGE, Paged } from "../ui/Paged";
import { openSheet } from "../ui/Sheet";
import { Recap } from "./Briefing";
import { DetailsSheet } from "./DetailsSheets";
import { hoursKnown, hoursPlayed, isLive } from "./figures";
import { CashOutSheet } from "./MoneySheets";
import { uncounted } from "./pendingChat";
import { project } from "./projection";
import { Summary } from "./Summary";
import { forgotten, latestSessions, oneSession, recentSessions, tonight } from "./store";
import { Timeline } from "./Timeline";
import { addPastSession, ToldSheet } from "./ToldSheet";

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

export function SessionsPage() {
  return (
    <Page
      title="Past sessions"
      back="/results"
      actions={<Button icon="plus" label="Add a past session" onClick={addPastSession} />}
    >
      <Paged from={latestSessions}>
        {(stored) => {
          // The copy of this list may be older than the recent sessions, which are kept fresh.
          const recent = recentSessions.value;
          const older = stored.filter(({ id }) => !recent.some((session) => session.id === id));
          const sessions = project([...recent, ...older], outbox.items.value);
          if (sessions.length === 0) {
            return (
              <Empty icon="chip" title="No sessions yet">
                Each night that you log will be here.
                <a class="button" href="/import">
                  Import your history
                </a>
              </Empty>
            );
          }
          return (
            <ul class="list">
              {sessions.map((each) => (
                <SessionRow key={each.id} session={each} />
              ))}
            </ul>
          );
        }}
      </Paged>
    </Page>
  );
}

export function PastSessionPage({ id }: { id: string }) {
  const source = oneSession(id);
  const listed = latestSessions(PAGE).data.value?.find((each) => each.id === id);
  const stored = useResource(source) ?? (source.gone ? undefined : listed);
  const session = [
    ...recentSessions.value,
    ...project(stored ? [stored] : [], outbox.items.value),
  ].find((each) => each.id === id);
  if (!session) {
    return (
      <Page title="Session" back="/sessions">
        <NotLoaded from={source} />
      </Page>
    );
  }
  const told = session.past && <ToldSheet session={session} />;
  return (
    <Page
      wide={!told}
      back="/sessions"
      title={session.venue}
      subtitle={dotted(day(session.started_at), session.stakes, session.game)}
      actions={
        <Button
          icon="edit"
          label="Session details"
          onClick={() => openSheet(told ?? <DetailsSheet session={session} />)}
        />
      }
    >
      <div class={told ? undefined : "columns"}>
        <div class="sections">
          <Summary session={session} />
          {session.net === null && (
            <div class="card stack">
              <p class="muted">With no cash-out, this session stays out of your statistics.</p>
              <Button onClick={() => openSheet(told ?? <CashOutSheet session={session} />)}>
                Add the cash-out
              </Button>
            </div>
          )}
          <Recap session={session} />
          <SessionHands session={session} />
          <BesideTheChips session={session} />
          {(session.notes || session.expenses > 0) && (
            <Section title="Notes">
              <div class="card stack">
                {session.notes && <p class="prose">{session.notes}</p>}
                {session.expenses > 0 && <p class="muted">Expenses: {money(session.expenses)}</p>}
              </div>
            </Section>
          )}
        </div>
        {!told && <Timeline session={session} />}
      </div>
    </Page>
  );
}
