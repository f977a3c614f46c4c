/** Where a file's sessions and opponents are filed. */

import type { Schemas } from "../api/types";
import { counted, dotted } from "../format/words";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { type Fields, Form } from "../ui/Form";
import { LongList } from "../ui/LongList";
import { Section } from "../ui/Page";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet";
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
  const rename = () => openSheet(<RenameSheet draft={draft} spelling={spelling} />);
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

function RenameSheet({ draft, spelling: { name } }: Props) {
  const known = new Set([...venueNames.value, ...draft.report.venues.map((each) => each.name)]);
  known.delete(name);
  async function rename(fields: Fields) {
    await fileAs(draft, name, fields.text("venue"));
    closeSheet();
  }
  return (
    <Sheet title={name}>
      <Form submit="Save" onSubmit={rename}>
        <TextField
          name="venue"
          label="File it as"
          initial={meaning(draft, name) ?? name}
          suggestions={[...known].slice(0, VENUES_OFFERED)}
        />
      </Form>
    </Sheet>
  );
}

export function OpponentsVenue({ draft }: { draft: Draft }) {
  if (draft.report.opponents === 0) return null;
  const use = (fields: Fields) => choose(draft, { opponents_venue: fields.text("venue") });
  return (
    <Section title="Where do they play?">
      <div class="card">
        <Form submit="Use this venue" tone="plain" onSubmit={use}>
          <TextField
            name="venue"
            label="Venue for these opponents"
            hint="Lyra knows a man by his looks only in his own room."
            initial={draft.choices.opponents_venue}
            suggestions={venueNames.value.slice(0, VENUES_OFFERED)}
          />
        </Form>
      </div>
    </Section>
  );
}
