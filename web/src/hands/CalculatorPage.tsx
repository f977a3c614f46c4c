import { useEffect, useRef, useState } from "preact/hooks";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { percent } from "../format/words";
import { Button } from "../ui/Button";
import { AmountField, ChoiceField, TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Net, Stats } from "../ui/Figures";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { Held } from "../venues/Held";
import { helpHeld, venues } from "../venues/store";

const MOST_OPPONENTS = 5;

interface Result {
  hands: string[];
  analysis: Schemas["Analyzed"];
}

export function CalculatorPage() {
  const [opponents, setOpponents] = useState(["Against"]);
  const [result, setResult] = useState<Result>();
  const raked = (venues.data.value ?? [])
    .filter((venue) => venue.rake)
    .map(({ name }) => [name, name]);
  // An answer that comes after he has changed a field is not about what is on screen.
  const edits = useRef(0);
  function forget() {
    edits.current++;
    setResult(undefined);
  }
  async function calculate(fields: Fields) {
    forget();
    const asked = edits.current;
    const others = opponents.slice(1).map((label) => fields.optional(label));
    const body = {
      hands: [fields.text("hero"), fields.text("Against"), ...others.filter(Boolean)],
      board: fields.optional("board"),
      dead: fields.optional("dead"),
      pot: fields.optionalAmount("pot"),
      to_call: fields.optionalAmount("toCall"),
      bet: fields.optionalAmount("bet"),
      stack: fields.optionalAmount("stack"),
      venue: fields.optional("venue") || undefined,
    };
    const analysis = await answer(api.POST("/analyze", { body }));
    if (asked === edits.current) setResult({ hands: body.hands, analysis });
  }
  return (
    <Page title="Equity" subtitle="For study, once the hand is over">
      {helpHeld.value && <Held what="Leave this" />}
      <div class="sections">
        <div class="card" onInput={forget}>
          <Form submit="Calculate" onSubmit={calculate}>
            <div class="split">
              <TextField verbatim name="hero" label="Your hand" placeholder="AhKh" />
              <TextField verbatim name="board" label="Board" placeholder="Qh7h2c or Q72r" />
            </div>
            {opponents.map((label) => (
              <TextField
                verbatim
                key={label}
                name={label}
                label={label}
                placeholder="QsQd, or a range: 22+,AQs+,AJs:50%"
              />
            ))}
            {opponents.length < MOST_OPPONENTS && (
              <Button
                tone="quiet"
                icon="plus"
                onClick={() => setOpponents([...opponents, `Opponent ${opponents.length + 1}`])}
              >
                Add an opponent
              </Button>
            )}
            <div class="split">
              <AmountField name="pot" label="Pot, with their bet" />
              <AmountField name="toCall" label="To call" />
            </div>
            <details>
              <summary>Bluff size, stack, dead cards and rake</summary>
              <div class="stack">
                <div class="split">
                  <AmountField name="bet" label="Your bluff" />
                  <AmountField name="stack" label="Stack" />
                </div>
                <TextField verbatim name="dead" label="Dead cards" />
                {raked.length > 0 && (
                  <ChoiceField
                    name="venue"
                    label="Rake"
                    options={{ "": "None", ...Object.fromEntries(raked) }}
                  />
                )}
              </div>
            </details>
          </Form>
        </div>
        {result && <Equities {...result} />}
      </div>
    </Page>
  );
}

function Equities({ hands, analysis }: Result) {
  const { equities, exact, margin, needed, call_ev, folds_needed, stack_to_pot } = analysis;
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), []);
  const seats = hands.map((hand, seat) => ({ hand, seat, equity: equities[seat] ?? 0 }));
  const prices = {
    ...(needed !== null && { "You need": percent(needed, 1) }),
    ...(call_ev !== null && { "Calling makes": <Net amount={call_ev} /> }),
    ...(folds_needed !== null && { "Folds needed": percent(folds_needed) }),
    ...(stack_to_pot !== null && { SPR: stack_to_pot }),
  };
  return (
    <section ref={card} class="card stack" aria-label="Result">
      {seats.map(({ hand, seat, equity }) => (
        <div key={seat} class="row-text">
          <div class="play-head">
            <span class="one-line">{hand}</span>
            <span class="figure equity">{percent(equity, 1)}</span>
          </div>
          <div class="meter">
            <span style={{ width: `${equity * 100}%` }} />
            {seat === 0 && needed !== null && <i style={{ left: `${needed * 100}%` }} />}
          </div>
        </div>
      ))}
      {Object.keys(prices).length > 0 && <Stats of={prices} />}
      {analysis.assumptions.map((words) => (
        <small key={words}>{words}</small>
      ))}
      <small>
        {exact ? "Exact: every runout counted." : `Sampled, to within ${percent(margin, 1)}.`}
      </small>
    </section>
  );
}
