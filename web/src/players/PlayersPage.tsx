import { signal } from "@preact/signals";
import type { Player } from "../api/types";
import { onDay } from "../format/time";
import { counted, dotted } from "../format/words";
import { queueLength } from "../queue/store";
import { Button, Chip } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { SearchBox } from "../ui/Field";
import { FilterSelect } from "../ui/FilterSelect";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { LongList } from "../ui/LongList";
import { Page } from "../ui/Page";
import { openSheet } from "../ui/Sheet";
import { venueKey } from "../venues/store";
import { FileSheet } from "./FileSheet";
import { CATEGORIES, PlayerRow, rates } from "./PlayerRow";
import { matching, players } from "./store";

/** Kept while he looks at a file and comes back. */
const filter = signal({ query: "", venue: "", category: "" });

const narrow = (change: Partial<typeof filter.value>) => {
  filter.value = { ...filter.value, ...change };
};

export function PlayersPage() {
  return (
    <Page
      title="Players"
      actions={<Button icon="plus" label="Add a player" onClick={() => openSheet(<FileSheet />)} />}
    >
      <Loaded from={players}>
        {(all) =>
          all.length > 0 ? (
            <Roster all={all} />
          ) : (
            <Empty icon="people" title="No files yet">
              Mention an opponent in chat, by name or by looks, and Lyra opens a file.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Roster({ all }: { all: Player[] }) {
  const { query, venue, category } = filter.value;
  const found = matching(all, query).filter(
    (player) =>
      (!venue || venueKey(player.venue) === venue) && (!category || player.category === category),
  );
  return (
    <div class="stack">
      <SearchBox
        label="Search names, looks and tags"
        value={query}
        onInput={(text) => narrow({ query: text })}
      />
      <Filters all={all} />
      {queueLength.value > 0 && (
        <a class="card row" href="/queue">
          <Icon name="inbox" />
          <span class="row-text">{counted(queueLength.value, "question")} to review</span>
          <Icon name="next" />
        </a>
      )}
      {found.length === 0 ? (
        <Empty icon="search" title="Nobody fits that" />
      ) : (
        <LongList of={found}>{(player) => <RosterRow key={player.id} player={player} />}</LongList>
      )}
    </div>
  );
}

function Filters({ all }: { all: Player[] }) {
  const { venue, category } = filter.value;
  const venues = new Map(all.map((player) => [venueKey(player.venue), player.venue]));
  return (
    <div class="filters">
      {(venues.size > 1 || venue) && (
        <FilterSelect
          label="Venue"
          none="All venues"
          of={[...venues]}
          value={venue}
          onPick={(picked = "") => narrow({ venue: picked })}
        />
      )}
      {Object.entries(CATEGORIES).map(([each, label]) => (
        <Chip
          key={each}
          pressed={each === category}
          onClick={() => narrow({ category: each === category ? "" : each })}
        >
          {label}
        </Chip>
      ))}
    </div>
  );
}

function RosterRow({ player }: { player: Player }) {
  const hands = player.hands.length > 0 && counted(player.hands.length, "hand");
  const tags = [rates(player.sample), ...player.tags].filter(Boolean);
  return (
    <PlayerRow player={player} detail={player.name && player.descriptors.join(", ")}>
      <small>{dotted(player.venue, hands, `seen ${onDay(player.last_seen)}`)}</small>
      {tags.length > 0 && (
        <span class="wrap player-tags">
          {tags.map((tag) => (
            <span key={tag} class="tag">
              {tag}
            </span>
          ))}
        </span>
      )}
    </PlayerRow>
  );
}
