/** The editor's three doors: a new hand, a saved one, and one that the server refused. */

import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { reachable } from "../api/client";
import { useResource } from "../api/resource";
import { Reading } from "../hands/Reading";
import { scriptOf, unsentHands, useHand } from "../hands/store";
import { outbox } from "../outbox";
import type { HandCommand, Item } from "../outbox/item";
import { tonight } from "../session/store";
import { useReplacePage } from "../shell/back";
import { Empty } from "../ui/Empty";
import { NotLoaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import type { Draft } from "./draft";
import { Editor } from "./Editor";
import { blank, opened } from "./edits";
import type { Script } from "./script";

/** A review takes a second or two. Past this he has better things to do than watch. */
const PATIENCE_MS = 8_000;

const mending = (script: Script, sessionId?: string): Draft => ({
  script: opened(script),
  asking: false,
  skipped: [],
  sessionId,
});

export function RecordPage() {
  const session = tonight.value;
  const onwards = useOnwards();
  const script = blank(session?.stakes ?? null, session?.stack.current || null);
  return (
    <Editor
      title="Record a hand"
      back="/hands"
      keptAs="hand-new"
      start={{ script, asking: true, skipped: [], sessionId: session?.id }}
      onSave={({ script, at, sessionId }) =>
        onwards(outbox.add({ kind: "hand", script, sessionId }, at))
      }
    />
  );
}

export function EditPage({ id }: { id: string }) {
  const handId = Number(id) || 0;
  const hand = useHand(handId);
  const saved = useResource(scriptOf(handId));
  const onwards = useOnwards();
  const frame = { title: `Edit hand #${handId}`, back: `/hand/${handId}` };
  if (!saved) {
    return (
      <Page {...frame}>
        <NotLoaded from={scriptOf(handId)} />
      </Page>
    );
  }
  // A second edit goes on from one that is still waiting for signal.
  const unsent = unsentHands().findLast(
    ({ command, state }) => command.handId === handId && state !== "refused",
  );
  const notice = saved.changes.map((words) => (
    <p key={words} class="problem">
      {words}
    </p>
  ));
  return (
    <Editor
      {...frame}
      keptAs={`hand-${handId}`}
      start={mending(unsent?.command.script ?? saved.script, hand?.session_id ?? undefined)}
      notice={notice}
      onSave={({ script }) => onwards(outbox.add({ kind: "hand", script, handId }))}
    >
      {hand?.text && (
        <Section title="As you told it">
          <div class="card stack">
            <p class="prose">{hand.text}</p>
            <Reading hand={hand} />
            <small>Your words stay on the hand. Saving takes it as it stands above.</small>
          </div>
        </Section>
      )}
    </Editor>
  );
}

export function MendPage({ id }: { id: string }) {
  const onwards = useOnwards();
  const refused = unsentHands().find((item) => item.id === id && item.state === "refused");
  // It stops being refused as soon as it is saved, and the editor must stay for the answer.
  const kept = useRef(refused);
  const item = refused ?? kept.current;
  const frame = { title: "Mend the hand", back: "/hands" };
  if (!item) {
    return (
      <Page {...frame}>
        <Empty icon="check" title="There is nothing to mend here" />
      </Page>
    );
  }
  kept.current = item;
  return (
    <Editor
      {...frame}
      key={item.key}
      keptAs={`hand-${id}`}
      start={mending(item.command.script, item.command.sessionId)}
      notice={
        <p class="problem" role="alert">
          {item.refusal?.message}
        </p>
      }
      onSave={({ script }) => {
        outbox.fix(item, { ...item.command, script });
        return onwards(item);
      }}
    />
  );
}

/** Leads to the review, to the refusal, or with no signal to where the hand is seen waiting. */
function useOnwards(): (sent: Item) => Promise<void> {
  const replacePage = useReplacePage();
  const isHere = useRef(true);
  useEffect(
    () => () => {
      isHere.current = false;
    },
    [],
  );
  return async (sent) => {
    const { state, madeId } = (await answered(sent.id)) ?? {};
    const id = madeId ?? (sent.command as HandCommand).handId;
    const address = state === "refused" ? `/record/${sent.id}` : id ? `/hand/${id}` : "/hands";
    if (isHere.current) replacePage(address);
  };
}

async function answered(id: string): Promise<Item | undefined> {
  let stop = () => {};
  const item = await new Promise<Item | undefined>((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    stop = effect(() => {
      const now = outbox.items.value.find((each) => each.id === id);
      if (!reachable.value || !now || now.state === "done" || now.state === "refused") resolve(now);
    });
  });
  stop();
  return item;
}
