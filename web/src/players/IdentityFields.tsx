import { LONGEST_NAME } from "../api/limits";
import type { Player } from "../api/types";
import { TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";

export function IdentityFields({ player }: { player?: Player }) {
  return (
    <>
      <TextField name="name" label="Name" initial={player?.name} placeholder="If you know it" />
      <TextField
        name="descriptors"
        label="Looks, one to a line"
        initial={player?.descriptors.join("\n")}
        placeholder={"neck tattoo\ngrey ponytail"}
        lines={3}
      />
    </>
  );
}

export function identityFrom(fields: Fields): { name: string | null; descriptors: string[] } {
  const name = fields.optional("name") ? fields.name("name") : null;
  const descriptors = fields.list("descriptors", "\n");
  if (!name && descriptors.length === 0) throw new Error("Give a name, or a look.");
  if (descriptors.some((look) => look.length > LONGEST_NAME)) {
    fields.refuse("descriptors", `A look can be ${LONGEST_NAME} characters at most.`);
  }
  return { name, descriptors };
}
