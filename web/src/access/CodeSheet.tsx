import { encode } from "uqr";
import { answer, api } from "../api/client";
import { counted } from "../format/words";
import { openSheetInTurn, Sheet } from "../ui/Sheet";
import "./access.css";

/** Shows a code that signs one more device in, to scan or to type. */
export async function showSignInCode(): Promise<void> {
  const { code, seconds } = await answer(api.POST("/login/code"));
  const { data, size } = encode(`${location.origin}/login?token=${code}`, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  openSheetInTurn(
    <Sheet title="Sign in another device">
      <div class="sign-in-code stack">
        <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the sign-in link">
          <path d={squares.join("")} />
        </svg>
        <output class="figure" aria-label="Code">
          {code.slice(0, 4)}-{code.slice(4)}
        </output>
        <p class="muted">
          Scan it, or type the code inside the installed app. It works once, for{" "}
          {counted(seconds / 60, "minute")}.
        </p>
        {onlyHere && (
          <small>
            A phone can't reach {location.host}. To scan, open this page at the address that your
            phone will use.
          </small>
        )}
      </div>
    </Sheet>,
  );
}
