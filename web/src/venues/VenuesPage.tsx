import { answer, api } from "../api/client";
import { keyed } from "../api/keys";
import { AlreadySaved, type Saved, useOnce } from "../api/once";
import { save } from "../api/save";
import type { Venue } from "../api/types";
import { money } from "../format/money";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { AmountField, NumberField, SwitchField, TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { openSheet, Sheet } from "../ui/Sheet";
import { venueKey, venues } from "./store";

export function VenuesPage() {
  return (
    <Page
      title="Venues"
      actions={<Button icon="plus" label="Add a venue" onClick={() => openSheet(<VenueSheet />)} />}
    >
      <Loaded from={venues}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon="pin" title="No venues yet">
              A venue is added when you first play there.
            </Empty>
          ) : (
            <ul class="list">
              {all.map((venue) => (
                <VenueRow key={venue.name} venue={venue} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <small>
        Lyra is for finished hands. Card rooms bar help during a hand, and some bar it at the table:
        check the room's rules, and turn on “Log only” where they do.
      </small>
    </Page>
  );
}

function VenueRow({ venue }: { venue: Venue }) {
  const { percent, cap, drop } = venue.rake ?? {};
  const share = percent ? `${percent}% rake${cap ? `, up to ${money(cap)}` : ""}` : "";
  const rake = [share, drop && `${money(drop)} drop`].filter(Boolean).join(", plus ");
  return (
    <li>
      <button type="button" class="row" onClick={() => openSheet(<VenueSheet venue={venue} />)}>
        <span class="row-text">
          {venue.name}
          <small>{rake || "No rake set"}</small>
        </span>
        {venue.log_only && <span class="tag warm">Log only</span>}
        <Icon name="next" />
      </button>
    </li>
  );
}

function VenueSheet({ venue }: { venue?: Venue }) {
  const once = useOnce<{ name: string }>("capture");
  async function keep(fields: Fields) {
    const percent = fields.optionalNumber("percent") ?? 0;
    const cap = fields.optionalAmount("cap");
    if (cap && !percent) fields.refuse("percent", "A cap needs the rake’s percent, such as 10.");
    const drop = fields.optionalAmount("drop") ?? 0;
    const body = {
      name: venue?.name ?? fields.text("name"),
      rake: percent || drop ? { percent, cap, drop } : null,
      log_only: fields.checked("logOnly"),
    };
    const replace = () => answer(api.PUT("/venues", { body }));
    const make = async (key: string) =>
      (await answer(api.POST("/venues", { body, headers: keyed(key) }))).venue.name;
    function amend({ body: { name } }: Saved<{ name: string }>) {
      if (venueKey(name) === venueKey(body.name)) return replace();
      throw new AlreadySaved(`“${name}” had been added already. Save again to add this one too.`);
    }
    await save<unknown>(venue ? replace() : once.write(body, { make, amend }));
  }
  return (
    <Sheet title={venue?.name ?? "Add a venue"}>
      <Form submit="Save" onSubmit={keep}>
        {!venue && <TextField name="name" label="Name" autoFocus />}
        <SwitchField
          name="logOnly"
          label="Log only"
          hint="Keep recording, and hold reviews and desk notes until a break or the cash-out."
          initial={venue?.log_only}
        />
        <div class="split">
          <NumberField name="percent" label="Rake, %" initial={venue?.rake?.percent || null} />
          <AmountField name="cap" label="Cap" initial={venue?.rake?.cap} />
          <AmountField name="drop" label="Drop" initial={venue?.rake?.drop || null} />
        </div>
      </Form>
    </Sheet>
  );
}
