import { useState } from "preact/hooks";
import { useResource } from "../api/resource";
import type { Player } from "../api/types";
import { dotted } from "../format/words";
import { SearchBox } from "../ui/Field";
import { PlayerRow } from "./PlayerRow";
import { likeliestFirst, matching, players } from "./store";

const OFFERED = 20;

interface Props {
  without: (string | undefined)[];
  /** Those who are unlikely to be meant, such as the players who have a seat. */
  last?: (string | undefined)[];
  onPick(player: Player): void;
}

export function PlayerPicker({ without, last = [], onPick }: Props) {
  const [query, setQuery] = useState("");
  const others = (useResource(players) ?? []).filter((player) => !without.includes(player.id));
  if (others.length === 0) return <p class="muted">There is nobody else on file.</p>;
  const unlikely = (player: Player) => Number(last.includes(player.id));
  const found = likeliestFirst(matching(others, query))
    .sort((a, b) => unlikely(a) - unlikely(b))
    .slice(0, OFFERED);
  return (
    <>
      <SearchBox label="Search names and looks" value={query} onInput={setQuery} />
      {found.length === 0 ? (
        <p class="muted">Nobody fits that.</p>
      ) : (
        <ul class="list">
          {found.map((player) => (
            <PlayerRow
              key={player.id}
              player={player}
              detail={dotted(player.venue, player.name && player.descriptors.join(", "))}
              onPick={() => onPick(player)}
            />
          ))}
        </ul>
      )}
    </>
  );
}
