interface Props {
  label: string;
  /** The words for no choice, such as "Any venue". */
  none: string;
  /** Each choice's value and words. */
  of: readonly (readonly [string, string])[];
  value: string | undefined;
  onPick(value: string | undefined): void;
}

/** A filter as a chip, which opens the phone's own picker. */
export function FilterSelect({ label, none, of, value, onPick }: Props) {
  return (
    <select
      class={value ? "chip narrowing" : "chip"}
      aria-label={label}
      value={value ?? ""}
      onChange={(event) => onPick(event.currentTarget.value || undefined)}
    >
      <option value="">{none}</option>
      {of.map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}
