import type { Schemas } from "../api/types";
import { capital } from "../format/words";
import { CitingRow } from "../hands/CitingRow";
import { Section } from "../ui/Page";
import { Held } from "../venues/Held";
import { helpHeld } from "../venues/store";
import "./players.css";

/** There is none while the server holds it, nor for one who was seated with no signal. */
type Props = { plan?: Schemas["GamePlan"] | null };

export function Plan({ plan }: Props) {
  if (helpHeld.value) return <Held what="The plan waits" />;
  if (!plan) return null;
  const { adjustments, caveat, watch_for } = plan;
  return (
    <Section title="Plan">
      <ul class="list">
        {adjustments.map(({ advice, evidence }) => (
          <CitingRow key={advice} evidence={capital(evidence)}>
            <span class="advice">{advice}</span>
          </CitingRow>
        ))}
        {watch_for.length > 0 && (
          <li class="row-text row-block">
            {caveat}
            <small>Watch {watch_for.join(" and ")}.</small>
          </li>
        )}
      </ul>
    </Section>
  );
}

/** The main adjustment, for a row. */
export function Advice({ plan }: Props) {
  const [first] = plan?.adjustments ?? [];
  return first ? <small class="clamp advice-line">{first.advice}</small> : null;
}
