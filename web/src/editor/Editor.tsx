import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { stamp } from "../api/clock";
import { dayAndClock } from "../format/time";
import { tableOf } from "../table/store";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { toast } from "../ui/Toast";
import { untaken } from "./AmountPad";
import { Dock } from "./Dock";
import { type Draft, Drafts } from "./draft";
import { Extras } from "./Extras";
import { finished, tidy } from "./edits";
import { type Editing, type Focus, hasGap, needed } from "./focus";
import { follow } from "./follow";
import { Outline } from "./Outline";

const FULL_TABLE = 9;

interface Props {
  title: string;
  back: string;
  /** Where the draft is kept on the device. */
  keptAs: string;
  /** What he starts from. With `asking` it is a new hand. */
  start: Draft;
  /** The draft is let go once this returns, and the editor waits for what it promises. */
  onSave(draft: Draft): Promise<void>;
  /** Shown above the hand. */
  notice?: ComponentChildren;
  /** Shown under it. */
  children?: ComponentChildren;
}

export function Editor({ title, back, keptAs, start, onSave, notice, children }: Props) {
  const isNew = start.asking;
  const base = isNew ? "" : JSON.stringify(start.script);
  const drafts = useMemo(() => new Drafts(keptAs, base), [keptAs, base]);
  const tapped = useSignal<Focus | undefined>(undefined);
  const saving = useSignal(false);
  useEffect(() => {
    if (drafts.wasStale) toast("This hand has changed, so your unsaved edit was let go.");
  }, [drafts]);

  const { sessionId } = drafts.latest ?? start;
  const tableSize = (sessionId && tableOf(sessionId).size) || FULL_TABLE;
  const draft = drafts.latest ?? { ...start, script: tidy(start.script, tableSize) };
  const course = follow(draft.script, tableSize);
  const editing: Editing = {
    ...draft,
    course,
    tableSize,
    isNew,
    focus: tapped.value ?? needed(draft, course, isNew),
    look(at) {
      tapped.value = at;
    },
    change(script, more, then) {
      const at = draft.at ?? stamp();
      drafts.push({ ...draft, at, lastCard: undefined, ...more, script: tidy(script, tableSize) });
      tapped.value = then;
    },
  };

  function undo() {
    drafts.undo();
    tapped.value = undefined;
  }
  function discard() {
    tapped.value = undefined;
    toast(isNew ? "Hand cleared." : "Changes dropped.", { label: "Undo", run: drafts.clear() });
  }
  async function save() {
    if (untaken.value) return toast(untaken.value);
    const saved = onSave({ ...draft, script: finished(draft.script, tableSize) });
    saving.value = true;
    drafts.clear();
    await saved;
  }
  if (saving.value) {
    return (
      <Page title={title} back={back}>
        <div class="skeleton" role="status" aria-label="Saving" />
      </Page>
    );
  }
  const { board, plays, players } = draft.script;
  const isBegun = plays.length > 0 || players.some(({ cards }) => cards.length > 0);
  const isWhole = isBegun && !hasGap(course) && board.length !== 1 && board.length !== 2;
  const voided = course.rows.some(({ state }) => state === "void");
  // A hand that was left half done may be taken up on another night.
  const begun = isNew && draft.at ? dayAndClock(draft.at) : undefined;
  const actions = (
    <>
      {drafts.latest && (
        <Button icon="trash" label={isNew ? "Clear the hand" : "Drop changes"} onClick={discard} />
      )}
      <Button tone="quiet" disabled={!isWhole} onClick={save}>
        Save
      </Button>
    </>
  );
  const dock = (
    <Dock
      editing={editing}
      onUndo={drafts.latest && undo}
      onCancel={tapped.value && (() => editing.look())}
      onSave={save}
    />
  );
  return (
    <Page title={title} subtitle={begun} back={back} actions={actions} foot={dock}>
      {notice}
      <div class="sections" onClickCapture={holdForTheAmount}>
        <Outline editing={editing} />
        {voided && <small>What is struck out can no longer have happened, and is not saved.</small>}
        <Extras editing={editing} />
      </div>
      {children}
    </Page>
  );
}

/** A tap on the hand changes the pad, which would lose what is typed on it. */
function holdForTheAmount(event: Event): void {
  if (!untaken.value) return;
  event.stopPropagation();
  toast(untaken.value);
}
