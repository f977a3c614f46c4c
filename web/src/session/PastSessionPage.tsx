import { useResource } from "../api/resource";
import { BesideTheChips } from "../bankroll/Beside";
import { money } from "../format/money";
import { day } from "../format/time";
import { dotted } from "../format/words";
import { SessionHands } from "../hands/HandList";
import { outbox } from "../outbox";
import { Button } from "../ui/Button";
import { NotLoaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { PAGE } from "../ui/Paged";
import { openSheet } from "../ui/Sheet";
import { DetailsSheet } from "./DetailsSheets";
import { CashOutSheet } from "./MoneySheets";
import { project } from "./projection";
import { Recap } from "./Recap";
import { Summary } from "./Summary";
import { latestSessions, oneSession, recentSessions } from "./store";
import { Timeline } from "./Timeline";
import { ToldSheet } from "./ToldSheet";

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
