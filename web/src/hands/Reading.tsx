/** What Lyra filled in or could not read, and the way to put it right. */

import { answer, api, byId } from "../api/client";
import { keyed } from "../api/keys";
import { AlreadySaved, type Saved, useOnce } from "../api/once";
import { save } from "../api/save";
import type { Hand } from "../api/types";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { openSheet, Sheet } from "../ui/Sheet";
import { correctHand } from "./store";

export function Reading({ hand }: { hand: Hand }) {
  const lines = [
    ...hand.problems.map((text) => ({ kind: "Impossible", text })),
    ...hand.unread.map((text) => ({ kind: "Not read", text: `“${text}”` })),
    ...hand.assumptions.map((text) => ({ kind: "Assumed", text: text.replace(/^assumed /i, "") })),
  ];
  if (lines.length === 0) return null;
  return (
    <ul class="reading" aria-label="Assumptions">
      {lines.map(({ kind, text }) => (
        <li key={kind + text} class={kind === "Assumed" ? "muted" : "loss"}>
          <strong>{kind}:</strong> {text}
        </li>
      ))}
    </ul>
  );
}

export function CorrectSheet({ hand, id }: { hand: Hand; id: number }) {
  const once = useOnce<{ id: number; correction: string }>("capture");
  async function correct(fields: Fields) {
    const correction = fields.text("correction");
    async function make(key: string) {
      await answer(
        api.PATCH("/hand/{id}", { ...byId(id), body: { correction }, headers: keyed(key) }),
      );
      return String(id);
    }
    function amend({ body }: Saved<{ correction: string }>): never {
      throw new AlreadySaved(
        `“${body.correction}” had been saved already, and can be undone on the hand’s page. Tap Correct again to add this too.`,
      );
    }
    await save(once.write({ id, correction }, { make, amend }));
  }
  return (
    <Sheet title={`Correct hand #${id}`}>
      <Reading hand={hand} />
      <Form submit="Correct" onSubmit={correct}>
        <TextField
          name="correction"
          label="What was different"
          placeholder="turn was the 9h"
          autoFocus
        />
      </Form>
      <div class="split">
        {hand.holdem && (
          <a class="button" href={`/hand/${id}/edit`}>
            Mend by tapping
          </a>
        )}
        {hand.text && (
          <Button onClick={() => openSheet(<RetellSheet hand={hand} id={id} />)}>
            Edit the whole story
          </Button>
        )}
      </div>
    </Sheet>
  );
}

function RetellSheet({ hand, id }: { hand: Hand; id: number }) {
  async function retell(fields: Fields) {
    await correctHand(id, { text: fields.text("text") });
  }
  const changed = hand.edited
    ? "what you edited"
    : hand.corrections.length > 0 && "your corrections";
  const hint = changed ? `This also replaces ${changed}.` : undefined;
  return (
    <Sheet title={`Edit hand #${id}`}>
      <Form submit="Read it again" onSubmit={retell}>
        <TextField name="text" label="The hand" initial={hand.text} lines={8} hint={hint} />
      </Form>
    </Sheet>
  );
}
