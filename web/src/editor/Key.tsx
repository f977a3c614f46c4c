import type { ComponentChildren } from "preact";

interface Props {
  /** For screen readers, where the key's face says too little. */
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  look?: string;
  onClick(): void;
  children: ComponentChildren;
}

/** A key of a pad. Unlike a `Button` it is never busy, so no quick tap is lost. */
export function Key({ label, pressed, disabled, look = "", onClick, children }: Props) {
  return (
    <button
      type="button"
      class={`key ${look}`}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

interface PadProps {
  prompt: string;
  /** Takes the prompt's place. */
  fault?: string;
  look?: "low";
  children: ComponentChildren;
}

export function Pad(props: PadProps) {
  return (
    <>
      <p class={`prompt one-line ${props.fault ? "loss" : ""}`} aria-live="polite">
        {props.fault ?? props.prompt}
      </p>
      <div class={`pad ${props.look ?? ""}`}>{props.children}</div>
    </>
  );
}
