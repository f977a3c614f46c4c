import { outbox } from "../outbox";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { project } from "./projection";
import { SessionRow } from "./SessionRow";
import { latestSessions, recentSessions } from "./store";
import { addPastSession } from "./ToldSheet";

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
