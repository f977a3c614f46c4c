import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LONGEST_TEXT } from "../api/limits";
import { useResource } from "../api/resource";
import type { Player } from "../api/types";
import { capital } from "../format/words";
import { outbox } from "../outbox";
import { likeliestFirst, matching, players, toldApart } from "../players/store";
import { sessionNow } from "../session/store";
import { Button } from "../ui/Button";

const OFFERED = 4;
const BEING_NAMED = /\B@([^\s@]*(?: [^\s@]+)?)$/;

/** Stored as he types, since iOS may end the app while he plays a hand. */
const draft = signal(localStorage.getItem("draft") ?? "");
draft.subscribe((text) => localStorage.setItem("draft", text));

export function Composer({ onSent }: { onSent(): void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState(0);
  const text = draft.value;
  const tooLong = text.length > LONGEST_TEXT;
  const naming = BEING_NAMED.exec(text.slice(0, caret));

  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = "0";
    box.current.style.height = `${box.current.scrollHeight}px`;
  }, [text]);

  function edited(element: HTMLTextAreaElement) {
    draft.value = element.value;
    setCaret(element.selectionStart);
  }
  function complete(player: Player) {
    if (!box.current || !naming) return;
    box.current.setRangeText(`${inWords(player)} `, naming.index, caret, "end");
    box.current.focus();
    edited(box.current);
  }
  function send(event: Event) {
    event.preventDefault();
    if (!text.trim() || tooLong) return;
    outbox.add({ kind: "chat", sessionId: sessionNow()?.id, text: text.trim() });
    draft.value = "";
    onSent();
  }
  function sendOnEnter(event: KeyboardEvent) {
    // A phone has no Shift and Enter for a new line, so there Enter stays one.
    const hasKeys = matchMedia("(pointer: fine)").matches;
    if (event.key === "Enter" && hasKeys && !event.shiftKey && !event.isComposing) send(event);
  }

  return (
    <form class="composer" onSubmit={send}>
      {naming && <Completions typed={naming[1] ?? ""} onPick={complete} />}
      <div class="input">
        <textarea
          ref={box}
          rows={1}
          aria-label="Message"
          placeholder="A hand, a read, a thought"
          value={text}
          onInput={(event) => edited(event.currentTarget)}
          onKeyDown={sendOnEnter}
        />
        <Button
          submits
          keepsFocus
          tone="primary"
          icon="send"
          label="Send"
          disabled={!text.trim() || tooLong}
        />
      </div>
      {tooLong && (
        <p class="problem" role="alert">
          That is too long: the limit is {LONGEST_TEXT.toLocaleString("en-US")} characters.
        </p>
      )}
    </form>
  );
}

/** A message is only text, so he is put into words that the desk reads as him. */
function inWords(player: Player): string {
  return player.name
    ? toldApart(player)
    : `the player with the ${player.label.replaceAll(", ", " and ")}`;
}

function Completions({ typed, onPick }: { typed: string; onPick(player: Player): void }) {
  const found = likeliestFirst(matching(useResource(players) ?? [], typed)).slice(0, OFFERED);
  if (found.length === 0) return null;
  return (
    <ul class="list completions" aria-label="Opponents">
      {found.map((player) => (
        <li key={player.id}>
          <button
            type="button"
            class="row"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onPick(player)}
          >
            <span class="row-text one-line">{capital(toldApart(player))}</span>
            <small>{player.venue}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
