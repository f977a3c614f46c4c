import { useState } from "preact/hooks";
import { answer, api } from "../api/client";
import { counted } from "../format/words";
import { WithHandLinks } from "../hands/WithHandLinks";
import { SaveBackup } from "../settings/Backup";
import { Button } from "../ui/Button";
import { LongList } from "../ui/LongList";
import { Page, Section } from "../ui/Page";
import { saveFile } from "../ui/saveFile";

const FILES = [
  {
    name: "sessions.csv",
    title: "Sessions",
    about: "CSV, for a spreadsheet. It imports back to the same figures.",
  },
  { name: "bankroll.csv", title: "Bankroll", about: "CSV of every entry. It imports back too." },
  { name: "players.json", title: "Opponents", about: "JSON, with every look, read and showdown." },
  { name: "hands.phhs", title: "Hands", about: "PHH, the open format for hand histories." },
  { name: "hands.txt", title: "PokerStars text", about: "The same hands, for study tools." },
] as const;

/** The comments that open a file of hands. */
const LEFT_OUT = /^# Hand (\d+) is left out: (.*)$/gm;

export function ExportPage() {
  const [leftOut, setLeftOut] = useState<string[]>([]);
  async function take(name: (typeof FILES)[number]["name"]) {
    // Fetched and not linked to: a failure is then a message, and never a page with no way back.
    const file = await answer(api.GET(`/export/${name}`, { parseAs: "blob" }));
    await saveFile(file, `lyra-${name}`);
    if (!name.startsWith("hands")) return;
    const comments = [...(await file.text()).matchAll(LEFT_OUT)];
    setLeftOut(comments.map(([, id, reason]) => `#${id}: ${reason}`));
  }
  return (
    <Page title="Export">
      <ul class="list">
        {FILES.map(({ name, title, about }) => (
          <li key={name} class="row">
            <span class="row-text">
              {title}
              <small>{about}</small>
            </span>
            <Button tone="plain" icon="down" label={`Export ${title}`} onClick={() => take(name)} />
          </li>
        ))}
      </ul>
      {leftOut.length > 0 && (
        <Section title={`${counted(leftOut.length, "hand")} too partial to export`}>
          <LongList of={leftOut}>
            {(line) => (
              <li key={line} class="row-block">
                <WithHandLinks text={line} />
              </li>
            )}
          </LongList>
        </Section>
      )}
      <SaveBackup />
    </Page>
  );
}
