import { answer, api, byId } from "../api/client";
import { useResource } from "../api/resource";
import { save } from "../api/save";
import type { Note } from "../api/types";
import { day } from "../format/time";
import { outbox } from "../outbox";
import { notYetIn, standing } from "../outbox/item";
import { LatestLeaks } from "../results/Leaks";
import { sessionNow } from "../session/store";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { NotLoaded } from "../ui/Loaded";
import { LongList } from "../ui/LongList";
import { Page, Section } from "../ui/Page";
import { confirm, openSheet, Sheet } from "../ui/Sheet";
import { notes } from "./store";

export function NotesPage() {
  const stored = useResource(notes);
  const unsent = notYetIn(stored ?? [], standing(outbox.items.value, "note")).reverse();
  const write = (
    <div class="split">
      <Button tone="primary" icon="plus" onClick={() => openSheet(<NewNoteSheet />)}>
        New note
      </Button>
    </div>
  );
  return (
    <Page title="Scar notes" foot={write}>
      <LatestLeaks />
      {unsent.length + (stored?.length ?? 0) > 0 ? (
        <Section title="Your notes">
          <LongList of={[...unsent, ...(stored ?? [])]}>
            {(note) =>
              "command" in note ? (
                <li key={note.id} class="row">
                  <NoteText text={note.command.text} at={note.at} />
                  <span class="tag warm">Pending</span>
                </li>
              ) : (
                <li key={note.id}>
                  <button
                    type="button"
                    class="row"
                    onClick={() => openSheet(<NoteSheet note={note} />)}
                  >
                    <NoteText {...note} />
                  </button>
                </li>
              )
            }
          </LongList>
        </Section>
      ) : stored ? (
        <Empty icon="note" title="No scars yet">
          Write down a mistake while it stings. Lyra brings it back when you are about to repeat it.
        </Empty>
      ) : (
        <NotLoaded from={notes} />
      )}
    </Page>
  );
}

function NoteText({ text, at }: { text: string; at: string }) {
  return (
    <span class="row-text">
      <span class="prose">{text}</span>
      <small>{day(at)}</small>
    </span>
  );
}

function NewNoteSheet() {
  function add(fields: Fields) {
    outbox.add({ kind: "note", sessionId: sessionNow()?.id, text: fields.text("text") });
  }
  return (
    <Sheet title="New note">
      <Form submit="Save" onSubmit={add}>
        <TextField name="text" label="What went wrong" lines={4} autoFocus />
      </Form>
    </Sheet>
  );
}

function NoteSheet({ note }: { note: Note }) {
  async function edit(fields: Fields) {
    await save(
      answer(api.PATCH("/notes/{id}", { ...byId(note.id), body: { text: fields.text("text") } })),
    );
  }
  const remove = () =>
    confirm("Delete note", "Lyra will no longer bring it back.", () =>
      save(answer(api.DELETE("/notes/{id}", byId(note.id)))),
    );
  return (
    <Sheet title="Edit note">
      <Form submit="Save" onSubmit={edit}>
        <TextField name="text" label="What went wrong" initial={note.text} lines={4} />
      </Form>
      <Button tone="danger" onClick={remove}>
        Delete note
      </Button>
    </Sheet>
  );
}
