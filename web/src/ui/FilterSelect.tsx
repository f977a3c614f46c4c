interface Props {
  label: string;
  /** The words for no choice, such as "Any venue". */
  none: string;
  /** Each choice's value and words. */
  of: readonly (readonly [string, string])[];
  value: string | undefined;
  onPick(value: string | undefined): void;
}

/** A filter as a chip. A `select` is as wide as its longest choice, so it lies unseen on top. */
export function FilterSelect({ label, none, of, value, onPick }: Props) {
  return (
    <span class={value ? "chip filter narrowing" : "chip filter"}>
      <span class="one-line" aria-hidden="true">
        {of.find(([each]) => each === value)?.[1] ?? none}
      </span>
      <select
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
    </span>
  );
}
