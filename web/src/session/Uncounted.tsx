import type { Session } from "../api/types";
import { uncounted } from "./pendingChat";
import "./session.css";

export function Uncounted({ session }: { session: Session }) {
  const warning = uncounted(session.id);
  return warning ? <p class="uncounted">{warning}</p> : null;
}
