const TABS = { "/session": "Money", "/table": "Table" };

export function SessionTabs({ current }: { current: keyof typeof TABS }) {
  return (
    <nav class="tabs split" aria-label="Tonight">
      {Object.entries(TABS).map(([address, label]) => (
        <a key={address} href={address} aria-current={address === current ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}
