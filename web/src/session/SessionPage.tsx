import type { Session } from "../api/types";
import { BesideTheChips, LimitsReached } from "../bankroll/Beside";
import { clock } from "../format/time";
import { dotted } from "../format/words";
import { SessionHands } from "../hands/HandList";
import { outbox } from "../outbox";
import { BackupWarning } from "../settings/Backup";
import { Button } from "../ui/Button";
import { Page, Section } from "../ui/Page";
import { openSheet } from "../ui/Sheet";
import { BeforeYouGo, Briefing } from "./Briefing";
import { DetailsSheet } from "./DetailsSheets";
import { isOnBreak } from "./figures";
import { CashOutSheet, RebuySheet, StakesSheet, TopUpSheet } from "./MoneySheets";
import { QuickCapture } from "./QuickCapture";
import { SessionRow } from "./SessionRow";
import { SessionTabs } from "./SessionTabs";
import { Settle, SettleSheet } from "./SettleSheet";
import { StartForm } from "./StartForm";
import { Summary } from "./Summary";
import { forgotten, logbook, recentSessions, tonight } from "./store";
import { Timeline } from "./Timeline";

export function SessionPage() {
  return tonight.value ? <LiveSession session={tonight.value} /> : <BetweenSessions />;
}

function LiveSession({ session }: { session: Session }) {
  return (
    <Page
      wide
      title={session.venue}
      subtitle={dotted(session.stakes, `since ${clock(session.started_at)}`)}
      actions={
        <Button
          icon="edit"
          label="Session details"
          onClick={() => openSheet(<DetailsSheet session={session} />)}
        />
      }
      foot={<Controls session={session} />}
    >
      <SessionTabs current="/session" />
      <div class="columns">
        <div class="sections">
          <LimitsReached />
          <Summary session={session} />
          <Briefing session={session} />
          <SessionHands session={session} />
        </div>
        <div class="sections">
          <Timeline session={session} />
          <BesideTheChips session={session} />
          <div class="split">
            <Button onClick={() => openSheet(<StakesSheet session={session} />)}>
              Move stakes
            </Button>
            <Button onClick={() => openSheet(<SettleSheet session={session} />)}>
              New session
            </Button>
          </div>
        </div>
      </div>
    </Page>
  );
}

function Controls({ session }: { session: Session }) {
  const away = isOnBreak(session);
  const toggleBreak = () => outbox.add({ kind: away ? "resume" : "break", sessionId: session.id });
  return (
    <div class="session-controls">
      <div class="split">
        <Button onClick={() => openSheet(<RebuySheet session={session} />)}>Rebuy</Button>
        <Button onClick={() => openSheet(<TopUpSheet session={session} />)}>Top up</Button>
        <Button tone={away ? "primary" : "plain"} onClick={toggleBreak}>
          {away ? "Resume" : "Break"}
        </Button>
        <Button onClick={() => openSheet(<CashOutSheet session={session} />)}>Cash out</Button>
      </div>
      <QuickCapture />
    </div>
  );
}

function BetweenSessions() {
  const unsettled = forgotten.value;
  const earlier = recentSessions.value.filter((session) => session !== unsettled);
  // With no copy and no signal he can still start, so only a first read is waited for.
  const reading = !logbook.data.value && !logbook.error.value;
  return (
    <Page wide title="Session">
      <BackupWarning />
      {!unsettled && <BeforeYouGo />}
      <div class="columns">
        {unsettled ? (
          <Section title="Forgotten cash-out">
            <div class="card stack">
              <h3>How did {unsettled.venue} end?</h3>
              <Settle session={unsettled} />
            </div>
          </Section>
        ) : (
          <Section title="Sit down">
            <div class={reading ? "skeleton" : "card"}>{!reading && <StartForm />}</div>
          </Section>
        )}
        {earlier.length > 0 && (
          <Section
            title="Recent"
            action={
              <a class="button quiet" href="/sessions">
                All sessions
              </a>
            }
          >
            <ul class="list">
              {earlier.map((session) => (
                <SessionRow key={session.id} session={session} />
              ))}
            </ul>
          </Section>
        )}
      </div>
    </Page>
  );
}
