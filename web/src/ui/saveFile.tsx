import { Button } from "./Button";
import { closeSheet, openSheetInTurn, Sheet } from "./Sheet";

/** Safari reads the file only once its own question is answered. */
const KEPT_MS = 60_000;

/** Through the share sheet on a phone: in a home-screen app a download is lost, or traps him. */
export async function saveFile(content: Blob, name: string): Promise<void> {
  const file = new File([content], name, { type: content.type });
  if (!(navigator.maxTouchPoints && navigator.canShare?.({ files: [file] }))) return download(file);
  // The share sheet opens only just after a tap, and fetching the file may have taken longer.
  if (!(await share(file))) openSheetInTurn(<ReadySheet file={file} />);
}

/** It stays until he comes back to it, which after a slow download may be a hand later. */
function ReadySheet({ file }: { file: File }) {
  async function save() {
    // Some browsers offer to share any file, and then refuse those of a kind they don't know.
    if (!(await share(file))) download(file);
    closeSheet();
  }
  return (
    <Sheet title="Your file is ready">
      <p class="muted">{file.name}</p>
      <Button tone="primary" onClick={save}>
        Save
      </Button>
    </Sheet>
  );
}

/** Whether the share sheet opened. If he then cancels it, that is his answer. */
function share(file: File): Promise<boolean> {
  return navigator.share({ files: [file] }).then(
    () => true,
    (error: Error) => error.name === "AbortError",
  );
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
