import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { attempt } from "./Toast";

interface Props {
  tone?: "plain" | "primary" | "quiet" | "danger";
  icon?: IconName;
  /** For screen readers, where the button's face is an icon or says too little. */
  label?: string;
  submits?: boolean;
  disabled?: boolean;
  /** Leaves the keyboard up, and the cursor where it was. */
  keepsFocus?: boolean;
  /** The button is busy until this settles, and shows what it throws. */
  onClick?(): unknown;
  children?: ComponentChildren;
}

export function Button({ icon, children, tone = children ? "plain" : "quiet", ...props }: Props) {
  const [busy, setBusy] = useState(false);
  async function click() {
    if (busy) return;
    setBusy(true);
    await attempt(() => props.onClick?.());
    setBusy(false);
  }
  return (
    <button
      type={props.submits ? "submit" : "button"}
      class={`button ${tone} ${children ? "" : "bare"}`}
      aria-label={props.label}
      title={props.label}
      disabled={props.disabled}
      aria-busy={busy}
      onMouseDown={props.keepsFocus ? (event) => event.preventDefault() : undefined}
      onClick={props.onClick && click}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** One of a few things to pick. It shows what `onClick` throws. */
export function Chip(props: {
  pressed?: boolean;
  onClick(): unknown;
  children: ComponentChildren;
}) {
  return (
    <button
      type="button"
      class="chip"
      aria-pressed={props.pressed}
      onClick={() => attempt(props.onClick)}
    >
      <span class="one-line">{props.children}</span>
    </button>
  );
}
