import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { Fields } from "./Fields";
import { toast } from "./Toast";

/** The sheet that a form is in, which closes once the form is sent. */
export const InSheet = createContext<{ title: string; close(): void } | undefined>(undefined);

interface Props {
  submit: string;
  tone?: "primary" | "plain" | "danger";
  /** Puts the button beside the field. */
  inline?: boolean;
  /** Leaves its sheet open. */
  staysOpen?: boolean;
  /** When this changes the fields are filled in afresh, unless he has begun on them. */
  filledFrom?: string;
  /** What this throws is shown in the form, which keeps what was typed. */
  onSubmit(fields: Fields): unknown;
  children?: ComponentChildren;
}

export function Form(props: Props) {
  const { submit, tone = "primary", inline, staysOpen, filledFrom, onSubmit, children } = props;
  const sheet = useContext(InSheet);
  const filling = useRef({ from: filledFrom, begun: false }).current;
  if (!filling.begun) filling.from = filledFrom;
  function begin() {
    filling.begun = true;
  }
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  async function run(form: HTMLFormElement) {
    setProblem("");
    setBusy(true);
    try {
      const fields = new Fields(form);
      fields.checkWhole();
      await onSubmit(fields);
      if (!staysOpen) sheet?.close();
    } catch (error) {
      const { message } = error as Error;
      // On a bad signal he may not have waited for the answer.
      if (form.isConnected) setProblem(message);
      else toast(`“${sheet?.title ?? submit}” did not finish. ${message}`);
    }
    setBusy(false);
  }
  const button = (
    <Button submits keepsFocus tone={tone} disabled={busy}>
      {submit}
    </Button>
  );
  return (
    <form
      key={filling.from}
      class="stack"
      noValidate
      onFocusCapture={begin}
      onPointerDown={begin}
      onInputCapture={begin}
      onInput={() => setProblem("")}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void run(event.currentTarget);
      }}
    >
      {inline ? (
        <div class="inline">
          {children}
          {button}
        </div>
      ) : (
        children
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {!inline && button}
    </form>
  );
}
