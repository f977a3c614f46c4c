import type { ComponentChildren } from "preact";
import { WithHandLinks } from "./WithHandLinks";

/** A claim in a list, over its evidence. */
export function CitingRow({
  evidence,
  children,
}: {
  evidence: string;
  children: ComponentChildren;
}) {
  return (
    <li class="row-text row-block">
      {children}
      <small>
        <WithHandLinks text={evidence} />
      </small>
    </li>
  );
}
