import { useLocation } from "preact-iso";
import { ratesOf } from "../results/store";
import { useReplacePage } from "../shell/back";
import { Chip } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Net, Stats } from "../ui/Figures";
import { Loaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { Held } from "../venues/Held";
import { helpHeld, venueKey, venueNames } from "../venues/store";
import { Regulars, WorkOn } from "./Rows";
import { type Briefing, briefingAddress, briefingFor } from "./store";

export function BriefingPage() {
  const { query } = useLocation();
  const replacePage = useReplacePage();
  const rooms = venueNames.value;
  const venue = query.venue || rooms[0];
  if (!venue) {
    return (
      <Page title="Briefing" back="/session">
        <Empty icon="pin" title="No rooms yet">
          After a session somewhere, its regulars and your results there are kept here.
        </Empty>
      </Page>
    );
  }
  return (
    <Page wide title="Briefing" subtitle={venue} back="/session">
      {rooms.length > 1 && (
        <fieldset class="filters" aria-label="Room">
          {rooms.map((room) => (
            <Chip
              key={room}
              pressed={venueKey(room) === venueKey(venue)}
              onClick={() => replacePage(briefingAddress(room))}
            >
              {room}
            </Chip>
          ))}
        </fieldset>
      )}
      {helpHeld.value ? (
        <Held what="The briefing waits" />
      ) : (
        <Loaded from={briefingFor(venue)}>{(briefing) => <Whole {...briefing} />}</Loaded>
      )}
    </Page>
  );
}

function Whole({ regulars, results, work_on, ...briefing }: Briefing) {
  const partial = briefing.partial || briefing.held;
  const hourly = results && ratesOf(results).hourly;
  return (
    <div class="columns">
      <div class="sections">
        {partial && <small>Some of this could not be reached just now.</small>}
        {results && (
          <Section title="You here">
            <div class="card">
              <Stats
                of={{
                  Net: <Net amount={results.net} />,
                  Hourly: <Net amount={hourly && Math.round(hourly)} />,
                  Sessions: results.sessions,
                  Hours: Math.round(results.hours),
                }}
              />
            </div>
          </Section>
        )}
        {work_on && (
          <Section title="Work on">
            <ul class="list">
              <WorkOn leak={work_on} />
            </ul>
          </Section>
        )}
      </div>
      <Section title="Regulars">
        {regulars.length > 0 ? (
          <ul class="list">
            <Regulars regulars={regulars} />
          </ul>
        ) : (
          !partial && <p class="card muted">No reads on anyone here yet.</p>
        )}
      </Section>
    </div>
  );
}
