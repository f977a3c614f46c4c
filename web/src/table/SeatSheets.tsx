import { capital } from "../format/words";
import { outbox } from "../outbox";
import type { TableCommand } from "../outbox/item";
import { IdentityFields, identityFrom } from "../players/IdentityFields";
import { Plan } from "../players/Plan";
import { PlayerPicker } from "../players/PlayerPicker";
import { ReadSheet } from "../players/Reads";
import { keptPlan } from "../players/store";
import { Button } from "../ui/Button";
import { ChoiceField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet";
import type { Table } from "./projection";

const SIZES = { 6: "6", 7: "7", 8: "8", 9: "9", 10: "10" };

interface Props {
  sessionId: string;
  table: Table;
  seat: number;
}

function change(command: TableCommand): void {
  outbox.add(command);
  closeSheet();
}

export function SeatSheet(props: Props) {
  const { sessionId, table, seat } = props;
  const { id, label, plan } = table.occupants.get(seat) ?? {};
  if (seat === table.ownSeat) {
    return (
      <Sheet title={`Seat ${seat} is yours`}>
        <p class="muted">To move, tap your new seat and choose “Me”.</p>
      </Sheet>
    );
  }
  if (!label) return <ChooseSheet {...props} />;
  return (
    <Sheet title={`Seat ${seat}: ${capital(label)}`}>
      <Plan plan={plan ?? keptPlan(id)} />
      {id && (
        <div class="split">
          <a class="button" href={`/players/${id}`}>
            Open file
          </a>
          <Button onClick={() => openSheet(<ReadSheet player={{ id, label }} />)}>
            Add a read
          </Button>
        </div>
      )}
      <div class="split">
        <Button onClick={() => change({ kind: "leave", sessionId, seat })}>Left the table</Button>
        <Button onClick={() => openSheet(<ChooseSheet {...props} />)}>Someone else</Button>
      </div>
    </Sheet>
  );
}

function ChooseSheet(props: Props) {
  const { sessionId, table, seat } = props;
  return (
    <Sheet title={`Who is in seat ${seat}?`}>
      <div class="split">
        <Button onClick={() => change({ kind: "table", sessionId, ownSeat: seat })}>Me</Button>
        <Button onClick={() => openSheet(<NewcomerSheet {...props} />)}>Someone new</Button>
      </div>
      <PlayerPicker
        without={[table.occupants.get(seat)?.id]}
        last={[...table.occupants.values()].map(({ id }) => id)}
        onPick={({ id, label }) => change({ kind: "seat", sessionId, seat, player: { id, label } })}
      />
    </Sheet>
  );
}

function NewcomerSheet({ sessionId, seat }: Props) {
  function sit(fields: Fields) {
    const { name, descriptors } = identityFrom(fields);
    change({ kind: "newcomer", sessionId, seat, name: name ?? undefined, descriptors });
  }
  return (
    <Sheet title={`Someone new in seat ${seat}`}>
      <Form submit="Fill the seat" onSubmit={sit}>
        <IdentityFields />
      </Form>
    </Sheet>
  );
}

export function TableSheet({ sessionId, table }: Omit<Props, "seat">) {
  const resize = (fields: Fields) =>
    change({ kind: "table", sessionId, size: Number(fields.optional("size")) || table.size });
  return (
    <Sheet title="Table">
      <Form submit="Save" onSubmit={resize}>
        <ChoiceField name="size" label="Seats" initial={String(table.size)} options={SIZES} />
      </Form>
      <Button onClick={() => change({ kind: "table", sessionId, newTable: true })}>
        I changed tables: clear the seats
      </Button>
    </Sheet>
  );
}
