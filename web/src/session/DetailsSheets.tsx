/** Corrections that can wait for signal. */

import { answer, api, byId } from "../api/client";
import { save } from "../api/save";
import type { Break, Schemas, Session } from "../api/types";
import { useReplacePage } from "../shell/back";
import { Button } from "../ui/Button";
import { AmountField, TextField, TimeField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { confirm, Sheet } from "../ui/Sheet";
import { isLive } from "./figures";

async function amend(session: Session, body: Schemas["SessionCorrection"]): Promise<void> {
  await save(answer(api.PATCH("/session/{id}", { ...byId(session.id), body })));
}

export function DetailsSheet({ session }: { session: Session }) {
  const correct = (fields: Fields) =>
    amend(session, {
      venue: fields.text("venue"),
      stakes: fields.text("stakes"),
      game: fields.text("game"),
      expenses: fields.optionalAmount("expenses") ?? 0,
      notes: fields.optional("notes"),
    });
  return (
    <Sheet title="Session details">
      <Form submit="Save" onSubmit={correct}>
        <TextField name="venue" label="Venue" initial={session.venue} />
        <div class="split">
          <TextField name="stakes" label="Stakes" initial={session.stakes} />
          <TextField name="game" label="Game" initial={session.game} />
          <AmountField name="expenses" label="Expenses" initial={session.expenses || null} />
        </div>
        <TextField name="notes" label="Notes" initial={session.notes} lines={3} />
      </Form>
      <DeleteSession session={session} />
    </Sheet>
  );
}

export function DeleteSession({ session }: { session: Session }) {
  const replacePage = useReplacePage();
  const remove = () =>
    confirm("Delete session", "Its money leaves your results. This can't be undone.", async () => {
      await save(answer(api.DELETE("/session/{id}", byId(session.id))));
      replacePage(isLive(session) ? "/session" : "/sessions");
    });
  return (
    <Button tone="danger" onClick={remove}>
      Delete session
    </Button>
  );
}

export function BreakSheet({ session, pause }: { session: Session; pause: Break }) {
  const others = session.breaks.filter((each) => each !== pause);
  function correct(fields: Fields) {
    const started_at = fields.moment("from", pause.started_at);
    const ended_at = pause.ended_at && fields.moment("until", pause.ended_at);
    return amend(session, { breaks: [...others, { started_at, ended_at }] });
  }
  return (
    <Sheet title="Edit break">
      <Form submit="Save" onSubmit={correct}>
        <TimeField name="from" label="From" initial={pause.started_at} />
        {pause.ended_at && <TimeField name="until" label="Until" initial={pause.ended_at} />}
      </Form>
      <Form
        submit="Remove this break"
        tone="danger"
        onSubmit={() => amend(session, { breaks: others })}
      />
    </Sheet>
  );
}
