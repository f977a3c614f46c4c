/** The keys under his thumb. Every pad has one height, so that no key moves between taps. */

import { money } from "../format/money";
import { parseStakes } from "../format/stakes";
import { dotted } from "../format/words";
import { BLINDS, HERO, isForced, nameOf } from "../hands/terms";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { openSheet, Sheet } from "../ui/Sheet";
import { AmountPad } from "./AmountPad";
import { potOf } from "./betting";
import { CardPad, Suits } from "./CardPad";
import { cardsAt, moved, withRole, withStakes, withStraddle } from "./edits";
import type { Editing } from "./focus";
import { Key, Pad } from "./Key";
import { PlayPad } from "./PlayPad";
import { positionsAt, roleOf } from "./script";
import "./dock.css";

const USUAL_STAKES = ["1/2", "1/3", "2/3", "2/5", "3/5", "5/5", "5/10", "10/20", "10/25"];

interface Props {
  editing: Editing;
  /** Absent where there is nothing to take back. */
  onUndo?(): void;
  /** Present where he has tapped something to mend. */
  onCancel?(): void;
  onSave(): unknown;
}

export function Dock({ editing, onUndo, onCancel, onSave }: Props) {
  const { focus, script, lastCard } = editing;
  const isMending = focus.on === "card" && cardsAt(script, focus.slot)[focus.slot.index];
  const suited = isMending ? focus.slot : onCancel && focus.on !== "card" ? undefined : lastCard;
  const row = focus.on === "play" ? focus.row : undefined;
  return (
    // Save comes up where a key was, so it alone is kept from a stray second tap.
    <section class="dock" aria-label="Keys" data-quick-taps={focus.on === "done" ? undefined : ""}>
      <div class="keys beside" data-quick-taps>
        {suited && <Suits editing={editing} slot={suited} />}
        {row !== undefined && (
          <Key
            look="soft wide"
            onClick={() => editing.change({ ...script, plays: script.plays.toSpliced(row, 1) })}
          >
            Remove this play
          </Key>
        )}
        {onCancel && (isMending || !suited) ? (
          <Key label="Leave as it is" look="soft last" onClick={onCancel}>
            <Icon name="close" />
          </Key>
        ) : (
          <Key label="Undo" look="soft last" disabled={!onUndo} onClick={() => onUndo?.()}>
            <Icon name="undo" />
          </Key>
        )}
      </div>
      <Keys key={JSON.stringify([focus, script.plays])} editing={editing} onSave={onSave} />
    </section>
  );
}

function Keys({ editing, onSave }: Pick<Props, "editing" | "onSave">) {
  const { focus, script, course, change, look } = editing;
  const amountPad = (prompt: string, take: (amount: number | null) => void) => (
    <AmountPad
      prompt={prompt}
      endings={[{ label: "OK", take }]}
      otherwise={{ label: "Unknown", take: () => take(null) }}
      onBack={() => look()}
    />
  );
  switch (focus.on) {
    case "stakes":
      return <StakesPad editing={editing} />;
    case "straddle":
      return <StraddlePad editing={editing} />;
    case "position":
      return <PositionPad editing={editing} id={focus.player} />;
    case "card":
      return <CardPad editing={editing} slot={focus.slot} />;
    case "stack":
      return amountPad("Stack at the start of the hand", (stack) =>
        change(withRole(script, focus.player, { stack, behind: null })),
      );
    case "pot":
      return amountPad(`Pot as the ${focus.street} was dealt`, (pot) => {
        const { [focus.street]: _, ...others } = script.pots;
        change({ ...script, pots: pot ? { ...others, [focus.street]: pot } : others });
      });
    case "play": {
      if (focus.row === undefined) {
        if (!course.question) return null;
        const { betting, at, fault } = course.question;
        const old = fault ? script.plays[at] : undefined;
        return <PlayPad editing={editing} betting={betting} at={at} old={old} fault={fault} />;
      }
      const at = focus.row;
      const { play, before } = course.rows[at] ?? {};
      if (!play || !before) return null;
      if (!isForced(play)) return <PlayPad editing={editing} betting={before} at={at} old={play} />;
      return amountPad(`The ${play.move}`, (amount) =>
        change({ ...script, plays: script.plays.with(at, { ...play, amount }) }),
      );
    }
    case "done":
      return <DonePad editing={editing} onSave={onSave} />;
  }
}

function StakesPad({ editing: { script, change } }: { editing: Editing }) {
  function typed(fields: Fields) {
    change(withStakes(script, parseStakes(fields.text("stakes"))));
  }
  const other = (
    <Sheet title="Stakes">
      <Form submit="Set stakes" onSubmit={typed}>
        <TextField verbatim autoFocus name="stakes" label="Stakes" placeholder="5/10/20" />
      </Form>
    </Sheet>
  );
  return (
    <Pad prompt="Stakes">
      <div class="keys ranks">
        {USUAL_STAKES.map((stakes) => (
          <Key
            key={stakes}
            pressed={stakes === script.stakes}
            onClick={() => change(withStakes(script, stakes))}
          >
            {stakes}
          </Key>
        ))}
        <Key onClick={() => openSheet(other)}>Other</Key>
      </div>
    </Pad>
  );
}

function StraddlePad({ editing: { script, tableSize, change } }: { editing: Editing }) {
  const straddler = script.plays.find(({ move }) => move === "straddle")?.player ?? "";
  const seats = positionsAt(tableSize, script).filter((seat) => !BLINDS.includes(seat));
  return (
    <Pad prompt="Who straddled?">
      <div class="keys ranks">
        {[...seats, undefined].map((seat) => (
          <Key
            key={seat}
            pressed={seat === roleOf(script, straddler)?.position}
            onClick={() => change(withStraddle(script, seat))}
          >
            {seat ?? "Nobody"}
          </Key>
        ))}
      </div>
    </Pad>
  );
}

function PositionPad({ editing, id }: { editing: Editing; id: string }) {
  const { script, tableSize, change } = editing;
  const role = roleOf(script, id);
  if (!role) return null;
  return (
    <Pad prompt={id === HERO ? "Where did you sit?" : `Where did ${nameOf(script, role)} sit?`}>
      <div class="keys ranks">
        {positionsAt(tableSize, script).map((position) => (
          <Key
            key={position}
            pressed={position === role.position}
            onClick={() => change(moved(script, id, position))}
          >
            {position}
          </Key>
        ))}
      </div>
    </Pad>
  );
}

function DonePad({ editing, onSave }: Pick<Props, "editing" | "onSave">) {
  const { script, course, isNew, change } = editing;
  const pot = potOf(course.betting);
  const name = course.question ? "Pot" : "Final pot";
  const total = pot === null ? "unknown" : money(pot);
  // In a new hand the pad keeps its height, so that Undo stays put for the next tap.
  const frame = isNew
    ? { prompt: "Tap anything above to change it" }
    : { prompt: dotted(`${name} ${total}`, "tap anything to change it"), look: "low" as const };
  return (
    <Pad {...frame}>
      {isNew && (
        <div class="total">
          <small>{name} </small>
          <span class="figure">{total}</span>
        </div>
      )}
      <div class="keys moves">
        {course.question && (
          <Key onClick={() => change(script, { asking: true })}>Go on with the hand</Key>
        )}
        <Button tone="primary" onClick={onSave}>
          Save hand
        </Button>
      </div>
    </Pad>
  );
}
