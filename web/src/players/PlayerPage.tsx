import { useResource } from "../api/resource";
import type { Player, Schemas } from "../api/types";
import { day, onDay } from "../format/time";
import { capital, counted, dotted, percent } from "../format/words";
import { Cards } from "../hands/Cards";
import { tonight } from "../session/store";
import { tableOf } from "../table/store";
import { Button } from "../ui/Button";
import { Net, Stats } from "../ui/Figures";
import { NotLoaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { openSheet } from "../ui/Sheet";
import { FileSheet } from "./FileSheet";
import { unmerge } from "./MergeSheet";
import { Plan } from "./Plan";
import { CategoryTag } from "./PlayerRow";
import { Reads } from "./Reads";
import { keptPlan, onePlayer, players } from "./store";

export function PlayerPage({ id }: { id: string }) {
  const source = onePlayer(id);
  const fresh = useResource(source);
  const player =
    fresh ?? (source.gone ? undefined : players.data.value?.find((each) => each.id === id));
  if (!player) {
    return (
      <Page title="Player" back="/players">
        <NotLoaded from={source} />
      </Page>
    );
  }

  return (
    <Page
      wide
      back="/players"
      title={capital(player.label)}
      subtitle={dotted(player.venue, `seen ${onDay(player.last_seen)}`)}
      actions={
        <Button
          icon="edit"
          label="Edit file"
          onClick={() => openSheet(<FileSheet player={player} />)}
        />
      }
    >
      <div class="columns">
        <div class="sections">
          <Profile player={player} />
          <Plan plan={planTonight(player)} />
          <Reads player={player} />
          <Identity player={player} />
        </div>
        <div class="sections">
          <Observations title="Showdowns" hands={player.showdowns} />
          <Observations
            title="Notable hands"
            hands={without(player.notable_hands, player.showdowns)}
          />

          <Observations
            title="Other hands"
            hands={without(player.hands, [...player.notable_hands, ...player.showdowns])}
          />
          <Visits player={player} />
        </div>
      </div>
    </Page>
  );
}

/** The table's card also counts what holds only tonight, such as tilt. */
function planTonight({ id, plan }: Player) {
  const seated = tonight.value ? [...tableOf(tonight.value.id).occupants.values()] : [];
  return seated.find((each) => each.id === id)?.plan ?? plan ?? keptPlan(id);
}

function Profile({ player }: { player: Player }) {
  const { vpip, pfr, dealt } = player.sample;
  const words = [player.style, ...player.nicknames.map((name) => `“${name}”`), ...player.tags];
  return (
    <section class="card stack" aria-label="Profile">
      {(player.category || words.some(Boolean)) && (
        <div class="wrap">
          <CategoryTag category={player.category} />
          <small>{dotted(...words)}</small>
        </div>
      )}
      {player.read && <p class="one-line-read">{capital(player.read)}</p>}
      {player.descriptors.length > 0 && (
        <ul class="wrap looks" aria-label="Looks">
          {player.descriptors.map((descriptor) => (
            <li key={descriptor} class="tag">
              {descriptor}
            </li>
          ))}
        </ul>
      )}
      <Stats
        of={{
          Hands: player.hands.length,
          VPIP: vpip === null ? null : percent(vpip),
          PFR: pfr === null ? null : percent(pfr),
          "Your net": <Net amount={player.hero_net} />,
        }}
      />
      {dealt > 0 && (
        <small>
          {counted(dealt, "hand")} tallied{vpip === null && ": too few for VPIP and PFR"}.
        </small>
      )}
    </section>
  );
}

type Observation = Schemas["Observation"];

/** A hand is listed once, under the first heading that it fits. */
const without = (hands: Observation[], listed: Observation[]) =>
  hands.filter(({ id }) => !listed.some((hand) => hand.id === id));

function Observations({ title, hands }: { title: string; hands: Observation[] }) {
  if (hands.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="list">
        {hands.map((hand) => (
          <li key={hand.id}>
            <a class="row" href={`/hand/${hand.id}`}>
              <Cards cards={hand.cards} least={2} />
              <span class="row-text">
                <span class="clamp">{capital(hand.summary)}</span>
                <small>{dotted(`#${hand.id}`, day(hand.at), hand.position)}</small>
              </span>
              {hand.hero_net !== null && <Net amount={hand.hero_net} />}
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Visits({ player }: { player: Player }) {
  if (player.sessions.length === 0) return null;
  return (
    <Section title="Sessions">
      <div class="wrap">
        {player.sessions.map(({ session_id, at }) => (
          <a key={session_id} class="chip" href={`/session/${session_id}`}>
            {day(at)}
          </a>
        ))}
      </div>
    </Section>
  );
}

function Identity({ player }: { player: Player }) {
  if (player.merged.length + player.distinct_from.length === 0) return null;
  return (
    <Section title="Identity">
      <ul class="list">
        {player.merged.map(({ id, label }) => (
          <li key={id} class="row">
            <span class="row-text">Also filed as {label}</span>
            <Button tone="quiet" onClick={() => unmerge(id)}>
              Unmerge
            </Button>
          </li>
        ))}
        {player.distinct_from.map(({ id, label, tell }) => (
          <li key={id}>
            <a class="row" href={`/players/${id}`}>
              <span class="row-text">
                Not {label}
                {tell && <small>{tell}</small>}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}
