import { useState } from "preact/hooks";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { money } from "../format/money";
import { dotted, spoken } from "../format/words";
import { Deal } from "../hands/HandCard";
import { TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Sheet } from "../ui/Sheet";

/** How Lyra would take a message, and all that a language model would be sent. */
export function DryRunSheet() {
  const [preview, setPreview] = useState<Schemas["Preview"]>();
  async function run(fields: Fields) {
    setPreview(await answer(api.POST("/chat/preview", { body: { text: fields.text("text") } })));
  }
  return (
    <Sheet title="Try a message">
      <Form staysOpen submit="Try it" onSubmit={run}>
        <TextField
          name="text"
          label="Message"
          hint="Nothing is saved, and no model is called."
          lines={3}
          autoFocus
        />
      </Form>
      {preview && <Outcome preview={preview} />}
    </Sheet>
  );
}

function Outcome({ preview }: { preview: Schemas["Preview"] }) {
  const { type, logged, hand, desk, reply, prompt } = preview;
  const entries = logged.map(({ kind, amount }) => `${spoken(kind)} ${money(amount)}`);
  return (
    <section class="card stack" aria-label="What Lyra would do">
      <small>{dotted(`Read as ${type}`, ...entries)}</small>
      {hand && <Deal hand={hand} />}
      {desk.note && <p class="prose quote">{desk.note}</p>}
      <p class="prose">{reply}</p>
      {prompt.length > 0 && (
        <details>
          <summary>What a model would be sent</summary>
          <small class="prose">
            {prompt.map(({ role, content }) => `${spoken(role)}:\n${content}`).join("\n\n")}
          </small>
        </details>
      )}
    </section>
  );
}
