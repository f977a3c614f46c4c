interface Props<Key extends string> {
  label: string;
  /** Each choice's words, by its key. */
  of: Record<Key, string>;
  current: Key;
  onPick(key: Key): void;
}

/** One choice of a few, all in view. */
export function Tabs<Key extends string>({ label, of, current, onPick }: Props<Key>) {
  return (
    <fieldset class="tabs split" aria-label={label}>
      {(Object.keys(of) as Key[]).map((key) => (
        <button key={key} type="button" aria-pressed={key === current} onClick={() => onPick(key)}>
          {of[key]}
        </button>
      ))}
    </fieldset>
  );
}
