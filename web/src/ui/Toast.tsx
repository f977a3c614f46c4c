import { signal } from "@preact/signals";
import "./overlays.css";

const SHOWN_MS = 6_000;

interface Notice {
  words: string;
  action?: { label: string; run(): unknown };
}

const notice = signal<Notice | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(words: string, action?: Notice["action"]): void {
  notice.value = { words, action };
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MS);
}

/** Do something, and tell the player if it fails. */
export async function attempt(act: () => unknown): Promise<void> {
  try {
    await act();
  } catch (error) {
    toast((error as Error).message);
  }
}

function dismiss(): void {
  notice.value = undefined;
}

export function Toast() {
  const { words, action } = notice.value ?? {};
  function act() {
    dismiss();
    if (action) void attempt(action.run);
  }
  return (
    <div class="toasts" role="status">
      {words && (
        <div key={words} class="toast">
          <span>{words}</span>
          {action && (
            <button type="button" class="button quiet" onClick={act}>
              {action.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
