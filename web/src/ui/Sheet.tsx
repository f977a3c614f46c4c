/** One modal sheet at a time: `openSheet(<Sheet title="…">…</Sheet>)`. */

import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { Form, InSheet } from "./Form";
import { Toast, toast } from "./Toast";

const current = signal<VNode | undefined>(undefined);
const waiting: VNode[] = [];
let opened = 0;

export function openSheet(sheet: VNode): void {
  current.value = <Fragment key={opened++}>{sheet}</Fragment>;
}

/** For one that comes after a wait, by when he may be typing in another. */
export function openSheetInTurn(sheet: VNode): void {
  if (current.value) waiting.push(sheet);
  else openSheet(sheet);
}

export function closeSheet(): void {
  const next = waiting.shift();
  if (next) openSheet(next);
  else current.value = undefined;
}

/** A modal dialog covers the whole page, so an open sheet shows the toasts itself. */
export const Overlays = () => current.value ?? <Toast />;

export function Sheet({ title, children }: { title: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const typedIn = useRef(false);
  // A save may end after he has closed this sheet and opened another.
  const turn = useRef(opened).current;
  const close = () => turn === opened && closeSheet();
  // A thumb that is after the keyboard, or the field, often lands just outside the sheet.
  function tappedOutside() {
    if (typedIn.current) toast("What you typed is not saved yet. To drop it, tap ✕.");
    else closeSheet();
  }
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself.
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={closeSheet}
      onClick={(event) => event.target === event.currentTarget && tappedOutside()}
      onInput={({ target }) => {
        typedIn.current ||= (target as Element).closest("form") !== null;
      }}
    >
      <div class="sheet-panel">
        <header>
          <h2>{title}</h2>
          <Button icon="close" label="Close" onClick={closeSheet} />
        </header>
        <div class="sheet-body stack">
          <InSheet.Provider value={{ title, close }}>{children}</InSheet.Provider>
        </div>
      </div>
      <Toast />
    </dialog>
  );
}

/** Ask before doing what can't be undone. */
export function confirm(title: string, consequence: string, act: () => unknown): void {
  openSheet(
    <Sheet title={`${title}?`}>
      <p class="muted">{consequence}</p>
      <Form submit={title} tone="danger" onSubmit={() => act()} />
    </Sheet>,
  );
}
