import { Button } from "../ui/Button";
import { openSheet, Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toast";

export function ShareButton({ text = "" }: { text?: string }) {
  return (
    <Button icon="upload" disabled={!text} onClick={() => openSheet(<ShareSheet text={text} />)}>
      Share
    </Button>
  );
}

/** Pages get the clipboard and the share sheet only over HTTPS. Elsewhere he selects the text. */
function ShareSheet({ text }: { text: string }) {
  async function copy() {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  }
  const send = () =>
    navigator.share({ text }).catch((error) => {
      if (error.name !== "AbortError") throw error;
    });
  return (
    <Sheet title="Forum text">
      <p class="card prose select-all">{text}</p>
      <small>Opponents go by position, never by name or looks.</small>
      <div class="split">
        {"clipboard" in navigator && (
          <Button icon="copy" onClick={copy}>
            Copy
          </Button>
        )}
        {"share" in navigator && (
          <Button icon="upload" onClick={send}>
            Send
          </Button>
        )}
      </div>
    </Sheet>
  );
}
