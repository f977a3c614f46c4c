/** Where a file's sessions and opponents are filed. */

import type { Schemas } from "../api/types";
import { counted, dotted } from "../format/words";
import { Button, Chip } from "../ui/Button";
import { TextField } from "../ui/Field";
import { Form } from "../ui/Form";
import { LongList } from "../ui/LongList";
import { Section } from "../ui/Page";
import { openSheet, Sheet } from "../ui/Sheet";
import { venueNames } from "../venues/store";
import { choose, type Draft } from "./store";

const VENUES_OFFERED = 6;

interface Props {
  draft: Draft;
  spelling: Schemas["VenueSpelling"];
}

export function Spellings({ draft }: { draft: Draft }) {
  const { venues } = draft.report;
  if (venues.length === 0) return null;
  return (
    <Section title="Venues">
      <LongList of={venues}>
        {(spelling) => <Spelling key={spelling.name} draft={draft} spelling={spelling} />}
      </LongList>
    </Section>
  );
}

function Spelling({ draft, spelling }: Props) {
  const { name, sessions, like } = spelling;
  const meant = meaning(draft, name);
  function rename() {
    const known = new Set([...venueNames.value, ...draft.report.venues.map((each) => each.name)]);
    const others = [...known].filter((venue) => venue !== name).slice(0, VENUES_OFFERED);
    const onName = (venue: string) => fileAs(draft, name, venue);
    openSheet(<VenueSheet title={`File ${name} as`} others={others} onName={onName} />);
  }
  const apart = () => fileAs(draft, name, name);
  return (
    <li class="row">
      <span class="row-text">
        {name}
        <small>
          {dotted(counted(sessions, "row"), meant ? `filed as ${meant}` : like && `like ${like}`)}
        </small>
      </span>
      {meant && (
        <Button tone="quiet" label={`Keep ${name} apart`} onClick={apart}>
          Keep apart
        </Button>
      )}
      {!meant && like && (
        <Button tone="quiet" label={`Merge ${name}`} onClick={() => fileAs(draft, name, like)}>
          Merge
        </Button>
      )}
      <Button icon="edit" label={`Rename ${name}`} onClick={rename} />
    </li>
  );
}

/** The venue that he has said a spelling means, if that is another. */
const meaning = ({ choices }: Draft, spelling: string): string | undefined =>
  Object.entries(choices.venues).find(([from, to]) => from === spelling && to !== spelling)?.[1];

const fileAs = (draft: Draft, spelling: string, venue: string) =>
  choose(draft, { venues: { ...draft.choices.venues, [spelling]: venue } });

export function OpponentsVenue({ draft }: { draft: Draft }) {
  if (draft.report.opponents === 0) return null;
  const chosen = draft.choices.opponents_venue;
  const use = (opponents_venue: string) => choose(draft, { opponents_venue });
  const offered = new Set([
    ...venueNames.value.slice(0, VENUES_OFFERED),
    ...(chosen ? [chosen] : []),
  ]);
  const another = () => openSheet(<VenueSheet title="Where do they play?" onName={use} />);
  return (
    <Section title="Where do they play?">
      <div class="card stack">
        <div class="wrap">
          {[...offered].map((venue) => (
            <Chip key={venue} pressed={venue === chosen} onClick={() => use(venue)}>
              {venue}
            </Chip>
          ))}
          <Chip onClick={another}>Name a venue…</Chip>
        </div>
        <small>A description is matched only against the opponents of the same venue.</small>
      </div>
    </Section>
  );
}

function VenueSheet(props: {
  title: string;
  others?: string[];
  onName(venue: string): Promise<void>;
}) {
  return (
    <Sheet title={props.title}>
      <Form submit="Save" onSubmit={(fields) => props.onName(fields.text("venue"))}>
        <TextField name="venue" label="Venue" suggestions={props.others} autoFocus />
      </Form>
    </Sheet>
  );
}
