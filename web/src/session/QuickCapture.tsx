import { parseAmount } from "../format/amount";
import { AmountInput } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { logStack } from "./actions";

/** A stack in one number. It has a button because the decimal keypad has no return key. */
export function QuickCapture() {
  function log(fields: Fields) {
    const typed = fields.optional("stack");
    if (!typed) throw new Error("Type your stack first, like 685.");
    if (logStack(parseAmount(typed))) fields.clear();
  }
  return (
    <div class="quick-capture">
      <Form inline submit="Log" tone="plain" onSubmit={log}>
        <AmountInput name="stack" label="Stack now" placeholder="Stack now" />
      </Form>
    </div>
  );
}
