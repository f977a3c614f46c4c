import { answer, api } from "../api/client";
import { save } from "../api/save";
import type { Player, PlayerTag, Schemas } from "../api/types";
import { day } from "../format/time";
import { capital } from "../format/words";
import { outbox } from "../outbox";
import { notYetIn, standing } from "../outbox/item";
import { sessionNow } from "../session/store";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Section } from "../ui/Page";
import { confirm, openSheet, Sheet } from "../ui/Sheet";
import { Tendencies } from "./Tendencies";

export function Reads({ player }: { player: Player }) {
  const his = standing(outbox.items.value, "read").filter(
    ({ command }) => command.playerId === player.id,
  );
  const unsent = notYetIn(player.reads, his).reverse();
  const remove = (read: Schemas["ReadView"]) =>
    confirm("Delete read", read.text, () => {
      const path = { id: player.id, read_id: read.id };
      return save(answer(api.DELETE("/players/{id}/reads/{read_id}", { params: { path } })));
    });
  const add = (
    <Button tone="quiet" onClick={() => openSheet(<ReadSheet player={player} />)}>
      Add a read
    </Button>
  );
  return (
    <Section title="Reads" action={add}>
      <ul class="list">
        {unsent.map(({ id, command }) => (
          <li key={id} class="row">
            <span class="row-text prose">{capital(command.text)}</span>
            <span class="tag warm">Pending</span>
          </li>
        ))}
        {player.reads.map((read) => (
          <li key={read.id} class="row">
            <span class="row-text">
              <span class="prose">{capital(read.text)}</span>
              <small>{day(read.at)}</small>
              <Tendencies playerId={player.id} read={read} />
            </span>
            <Button icon="close" label="Delete read" onClick={() => remove(read)} />
          </li>
        ))}
        {unsent.length + player.reads.length === 0 && <li class="row muted">None yet.</li>}
      </ul>
    </Section>
  );
}

export function ReadSheet({ player }: { player: PlayerTag }) {
  function add(fields: Fields) {
    outbox.add({
      kind: "read",
      sessionId: sessionNow()?.id,
      playerId: player.id,
      text: fields.text("text"),
    });
  }
  return (
    <Sheet title={capital(player.label)}>
      <Form submit="Add read" onSubmit={add}>
        <TextField
          name="text"
          label="Read"
          placeholder="Never folds top pair"
          lines={3}
          autoFocus
        />
      </Form>
    </Sheet>
  );
}
