import { useState } from "preact/hooks";
import { answer, api, byId } from "../api/client";
import { save } from "../api/save";
import type { Player } from "../api/types";
import { useReplacePage } from "../shell/back";
import { Sheet } from "../ui/Sheet";
import { attempt, toast } from "../ui/Toast";
import { PlayerPicker } from "./PlayerPicker";

export const unmerge = (id: string) => save(answer(api.POST("/players/{id}/unmerge", byId(id))));

export function MergeSheet({ player }: { player: Player }) {
  const replacePage = useReplacePage();
  // A second pick during the first would make one person of three.
  const [busy, setBusy] = useState(false);
  async function merge(into: Player) {
    const options = { ...byId(player.id), body: { into: into.id } };
    const undo = { label: "Undo", run: () => unmerge(player.id) };
    const tell = () => toast(`Merged into ${into.label}.`, undo);
    await save(answer(api.POST("/players/{id}/merge", options)), tell);
    replacePage(`/players/${into.id}`);
  }
  async function pick(into: Player) {
    setBusy(true);
    await attempt(() => merge(into));
    setBusy(false);
  }
  return (
    <Sheet title="Merge into">
      <p class="muted">Who is {player.label} the same person as? You can unmerge them later.</p>
      <fieldset class="stack" aria-label="Players" disabled={busy}>
        <PlayerPicker without={[player.id]} onPick={pick} />
      </fieldset>
    </Sheet>
  );
}
