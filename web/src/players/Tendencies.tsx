/** What the coach takes from a read. The player can change it, and the read keeps its words. */

import { useState } from "preact/hooks";
import { answer, api } from "../api/client";
import { save } from "../api/save";
import type { Schemas } from "../api/types";
import { capital } from "../format/words";
import { Button, Chip } from "../ui/Button";
import { ChoiceField, TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { openSheet, Sheet } from "../ui/Sheet";

type Shown = Schemas["TendencyView"];
type Tendency = Omit<Shown, "words">;

const OFTEN: Record<Shown["often"], string> = {
  never: "Never",
  seldom: "Seldom",
  often: "Often",
  always: "Always",
};
const PREFLOP = {
  plays: "Plays a hand",
  opens: "Opens",
  three_bets: "3-bets",
  four_bets: "4-bets",
};
const TRAITS: Record<Shown["trait"], string> = {
  ...PREFLOP,
  bets: "Bets",
  raises: "Raises",
  bluffs: "Bluffs",
  calls: "Calls",
};
const STREETS = { "": "Any", flop: "Flop", turn: "Turn", river: "River" };
const MADE = {
  "": "Not known",
  nothing: "Ace high",
  weak_pair: "Any pair",
  top_pair: "Top pair",
  two_pair: "Two pair",
  set: "A set",
  nuts: "The nuts",
};

interface Props {
  playerId: string;
  read: Schemas["ReadView"];
}

export function Tendencies(props: Props) {
  const edit = (old?: Shown) => openSheet(<TendencySheet {...props} old={old} />);
  return (
    <span class="wrap tendencies">
      {props.read.tendencies.map((tendency) => (
        <Chip key={tendency.words} onClick={() => edit(tendency)}>
          {capital(tendency.words)}
        </Chip>
      ))}
      <Button tone="quiet" onClick={() => edit()}>
        Add a tendency
      </Button>
    </span>
  );
}

function TendencySheet({ playerId, read, old }: Props & { old?: Shown }) {
  const [trait, setTrait] = useState<string>(old?.trait ?? "bluffs");
  async function replaceWith(...fresh: Tendency[]) {
    const others = read.tendencies.filter((one) => one !== old).map(({ words: _, ...one }) => one);
    const params = { path: { id: playerId, read_id: read.id } };
    const body = { tendencies: [...others, ...fresh] };
    await save(answer(api.PATCH("/players/{id}/reads/{read_id}", { params, body })));
  }
  const chosen = (fields: Fields) =>
    ({
      trait: fields.optional("trait"),
      often: fields.optional("often"),
      street: fields.optional("street") || null,
      hands: fields.optional("hands") || null,
      made: fields.optional("made") || null,
      good_kicker: !!old?.good_kicker && fields.optional("made") === old.made,
    }) as Tendency;
  const made = old?.made && !(old.made in MADE) ? { ...MADE, [old.made]: "As it was" } : MADE;
  return (
    <Sheet title="Tendency">
      <p class="muted">What the coach takes from “{read.text}”.</p>
      <Form submit="Save" onSubmit={(fields) => replaceWith(chosen(fields))}>
        <ChoiceField
          name="often"
          label="How often"
          initial={old?.often ?? "often"}
          options={OFTEN}
        />
        <div onChange={(event) => setTrait((event.target as HTMLInputElement).value)}>
          <ChoiceField name="trait" label="Does what" initial={trait} options={TRAITS} />
        </div>
        {trait in PREFLOP ? (
          <TextField name="hands" label="With" initial={old?.hands} placeholder="QQ+,AK" verbatim />
        ) : (
          <>
            <ChoiceField name="street" label="Street" initial={old?.street} options={STREETS} />
            <ChoiceField name="made" label="With at least" initial={old?.made} options={made} />
          </>
        )}
      </Form>
      {old && <Form submit="Remove" tone="danger" onSubmit={() => replaceWith()} />}
    </Sheet>
  );
}
