/** Opening, editing and deleting a file. */

import { useLocation } from "preact-iso";
import { answer, api, byId } from "../api/client";
import { keyed } from "../api/keys";
import { useOnce } from "../api/once";
import { save } from "../api/save";
import type { Player } from "../api/types";
import { useReplacePage } from "../shell/back";
import { Button } from "../ui/Button";
import { ChoiceField, TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { openSheet, Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toast";
import { venueNames } from "../venues/store";
import { IdentityFields, identityFrom } from "./IdentityFields";
import { MergeSheet } from "./MergeSheet";
import { CATEGORIES } from "./PlayerRow";

/** With no player, it opens a new file. */
export function FileSheet({ player }: { player?: Player }) {
  const { route } = useLocation();
  const replacePage = useReplacePage();
  const once = useOnce("scouting");
  async function keep(fields: Fields) {
    const body = {
      ...identityFrom(fields),
      venue: fields.text("venue"),
      category: (fields.optional("category") || null) as Player["category"],
      style: fields.optional("style") || null,
      nicknames: fields.list("nicknames", ","),
      tags: fields.list("tags", ","),
    };
    const amend = ({ id }: { id: string }) =>
      answer(api.PATCH("/players/{id}", { ...byId(id), body }));
    const make = async (key: string) =>
      (await answer(api.POST("/players", { body, headers: keyed(key) }))).player.id;
    if (player) await save(amend(player));
    const madeId = !player && (await save(once.write(body, { make, amend })));
    if (madeId && fields.onScreen) route(`/players/${madeId}`);
  }
  async function remove({ id, label }: Player) {
    await answer(api.DELETE("/players/{id}", byId(id)));
    replacePage("/players");
    const restore = () => save(answer(api.POST("/players/{id}/restore", byId(id))));
    toast(`Deleted ${label}.`, { label: "Undo", run: restore });
  }
  return (
    <Sheet title={player ? "Edit file" : "New player"}>
      <Form submit="Save" onSubmit={keep}>
        <IdentityFields player={player} />
        <ChoiceField
          name="category"
          label="Category"
          initial={player?.category}
          options={{ ...CATEGORIES, "": "Unknown" }}
        />
        <div class="split">
          <TextField name="venue" label="Venue" initial={player?.venue ?? venueNames.value[0]} />
          <TextField name="style" label="Style" initial={player?.style} />
        </div>
        <div class="split">
          <TextField name="nicknames" label="Nicknames" initial={player?.nicknames.join(", ")} />
          <TextField
            name="tags"
            label="Tags"
            initial={player?.tags.join(", ")}
            placeholder="tilts, straddles"
          />
        </div>
      </Form>
      {player && (
        <div class="split">
          <Button onClick={() => openSheet(<MergeSheet player={player} />)}>Merge into…</Button>
          <Button tone="danger" onClick={() => remove(player)}>
            Delete
          </Button>
        </div>
      )}
    </Sheet>
  );
}
