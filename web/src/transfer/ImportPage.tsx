import { useState } from "preact/hooks";
import { useResource } from "../api/resource";
import type { Schemas } from "../api/types";
import { signed } from "../format/money";
import { day } from "../format/time";
import { dotted } from "../format/words";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Page, Section } from "../ui/Page";
import { confirm, openSheet, Sheet } from "../ui/Sheet";
import { contents, PreviewPage, Skipped } from "./Preview";
import { busy, draft, lastImport, pastImports, preview, type Report, undoImport } from "./store";
import "./transfer.css";

export function ImportPage() {
  if (draft.value) return <PreviewPage draft={draft.value} />;
  return (
    <Page title="Import">
      {lastImport.value && <Imported report={lastImport.value} />}
      <FilePicker />
      <PastImports />
    </Page>
  );
}

function FilePicker() {
  const [problem, setProblem] = useState("");
  async function take(input: HTMLInputElement) {
    const file = input.files?.[0];
    setProblem("");
    if (file) await preview(file).catch((error: Error) => setProblem(error.message));
    input.value = ""; // Or choosing the same file again, once mended, would be no change.
  }
  return (
    <div class="stack">
      <div class="empty file-picker" aria-busy={Boolean(busy.value)}>
        <Icon name="upload" />
        <strong>{busy.value ? "Reading it…" : "Choose a file"}</strong>
        <div>You will see what it holds before anything is written.</div>
        <input
          type="file"
          aria-label="Choose a file"
          disabled={Boolean(busy.value)}
          onChange={(event) => take(event.currentTarget)}
        />
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button onClick={() => openSheet(<PasteSheet />)}>Paste text</Button>
      <small>
        An export from Poker Bankroll Tracker, Poker Income, Left Pocket or another tracker; your
        own sheet or your home game’s, as CSV or xlsx; a PokerNow ledger; or hands as PokerStars
        text, PHH or Open Hand History. Only what is new is added.
      </small>
    </div>
  );
}

function PasteSheet() {
  async function take(fields: Fields) {
    await preview(new File([fields.untrimmed("text")], "Pasted text"));
  }
  return (
    <Sheet title="Paste text">
      <Form submit="Preview" onSubmit={take}>
        <TextField name="text" label="Hand histories, or rows from a sheet" lines={8} verbatim />
      </Form>
    </Sheet>
  );
}

function Imported({ report }: { report: Report }) {
  return (
    <>
      <div class="card stack">
        <p class="inline" role="status">
          <Icon name="check" />
          <strong>Imported {contents(report) || "nothing new"}.</strong>
        </p>
        <div class="split">
          {report.sessions > 0 && <Onward to="/results" words="See your results" />}
          {report.opponents > 0 && <Onward to="/players" words="See the players" />}
          {report.entries > 0 && <Onward to="/bankroll" words="See the bankroll" />}
          {report.hands > 0 && <Onward to="/hands" words="See the hands" />}
        </div>
      </div>
      <Skipped rows={report.skipped} />
    </>
  );
}

const Onward = ({ to, words }: { to: string; words: string }) => (
  <a class="button primary" href={to}>
    {words}
  </a>
);

function PastImports() {
  const imports = useResource(pastImports);
  if (!imports?.length) return null;
  return (
    <Section title="Past imports">
      <ul class="list">
        {imports.map((one) => (
          <PastImport key={one.id} one={one} />
        ))}
      </ul>
    </Section>
  );
}

function PastImport({ one }: { one: Schemas["PastImport"] }) {
  const name = one.name ?? one.layout;
  const consequence = `This takes out ${contents(one)}, with any corrections made since.`;
  return (
    <li class="row">
      <span class="row-text">
        <span class="one-line">{name}</span>
        <small>{dotted(day(one.at), contents(one), one.sessions > 0 && signed(one.net))}</small>
      </span>
      {one.undone ? (
        <span class="tag">Undone</span>
      ) : (
        <Button
          tone="quiet"
          label={`Undo ${name}`}
          onClick={() => confirm("Undo import", consequence, () => undoImport(one.id))}
        >
          Undo
        </Button>
      )}
    </li>
  );
}
