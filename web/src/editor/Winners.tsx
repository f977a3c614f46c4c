import { nameOf } from "../hands/terms";
import { withRole } from "./edits";
import type { Editing } from "./focus";
import type { Role } from "./script";

interface Props {
  editing: Editing;
  among: Role[];
  finish: Role["finish"];
  title: string;
}

/** With nobody picked, the cards decide. Two who are picked chop. */
export function Winners({ editing, among, finish, title }: Props) {
  const { script, change } = editing;
  const isByCards = !script.players.some(
    (role) => role.finish === finish || role.finish === "lost",
  );
  const roles = script.players.filter(
    (role) => role.finish || among.some(({ id }) => id === role.id),
  );
  return (
    <section class="round" aria-label={title}>
      <header>
        <h2 class="eyebrow">{title}</h2>
        {isByCards && <small class="end">By the cards, unless you pick</small>}
      </header>
      <div class="pieces">
        {roles.map((role) => (
          <button
            key={role.id}
            type="button"
            class="piece"
            aria-pressed={role.finish === finish}
            onClick={() =>
              change(withRole(script, role.id, { finish: role.finish === finish ? null : finish }))
            }
          >
            {nameOf(script, role)}{" "}
            {role.finish === "lost" ? "lost" : role.finish === finish ? "won" : ""}
          </button>
        ))}
      </div>
    </section>
  );
}
