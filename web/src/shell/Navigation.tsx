import { useLocation } from "preact-iso";
import { BackupWarning } from "../settings/Backup";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { DESTINATIONS, type Destination } from "./destinations";

const BEHIND_MORE = DESTINATIONS.filter((destination) => !destination.tab);

/** A bar of tabs on a phone, with the rest behind More. On a desktop, a column of them all. */
export function Navigation() {
  const { path } = useLocation();
  const section = (address: string) => address.split("/")[1];
  const here = DESTINATIONS.find(({ pages }) =>
    Object.keys(pages).some((address) => section(address) === section(path)),
  );
  const waiting = BEHIND_MORE.reduce((count, { badge }) => count + (badge?.value ?? 0), 0);
  return (
    <nav class="navigation" aria-label="Main">
      <div class="brand">
        <Icon name="star" />
        Lyra
      </div>
      {DESTINATIONS.map((each) => (
        <a
          key={each.label}
          href={home(each)}
          class={each.tab ? undefined : "desktop-only"}
          aria-current={each === here ? "page" : undefined}
        >
          <Icon name={each.icon} />
          {each.label}
          <Badge count={each.badge?.value} />
        </a>
      ))}
      <a href="/more" class="phone-only" aria-current={here?.tab ? undefined : "page"}>
        <Icon name="more" />
        More
        <Badge count={waiting} />
      </a>
    </nav>
  );
}

export function MorePage() {
  return (
    <Page title="More">
      <BackupWarning />
      <ul class="list">
        {BEHIND_MORE.map((each) => (
          <li key={each.label}>
            <a class="row" href={home(each)}>
              <Icon name={each.icon} />
              <span class="row-text">
                {each.label}
                <small>{each.about}</small>
              </span>
              <Badge count={each.badge?.value} />
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}

const home = (destination: Destination) => Object.keys(destination.pages)[0];

function Badge({ count }: { count?: number }) {
  if (!count) return null;
  return (
    <span class="badge">
      {count}
      <span class="unseen"> waiting</span>
    </span>
  );
}
