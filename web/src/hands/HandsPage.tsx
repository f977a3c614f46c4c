import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Empty } from "../ui/Empty";
import { SearchBox } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { HandFilters, handFilters, isFiltered } from "./HandFilters";
import { HandList } from "./HandList";
import { ReviewAll } from "./ReviewAll";
import { handSearch } from "./store";
import { Unsent } from "./Unsent";

const TYPING_PAUSE_MS = 250;

/** Kept while he looks at a hand and comes back. */
const typed = signal("");

export function HandsPage() {
  const [words, setWords] = useState(typed.value.trim());
  useEffect(() => {
    const timer = setTimeout(() => setWords(typed.value.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed.value]);
  const hasHands = Boolean(handSearch("").data.value?.length);
  const narrowed = words !== "" || isFiltered.value;
  const calculator = (
    <a class="button quiet" href="/analyze">
      <Icon name="percent" />
      Equity
    </a>
  );
  const record = (
    <div class="split">
      <a class="button primary" href="/record">
        <Icon name="plus" />
        Record a hand
      </a>
    </div>
  );
  return (
    <Page title="Hands" actions={calculator} foot={record}>
      <Unsent />
      <div class="stack">
        <SearchBox
          label="Search your hands"
          value={typed.value}
          onInput={(text) => {
            typed.value = text;
          }}
        />
        {hasHands && <HandFilters />}
        <Paged from={(limit) => handSearch(words, limit, handFilters.value)}>
          {(hands) =>
            hands.length > 0 ? <HandList hands={hands} /> : <NoHands searched={narrowed} />
          }
        </Paged>
        {hasHands && !narrowed && <ReviewAll />}
      </div>
    </Page>
  );
}

function NoHands({ searched }: { searched: boolean }) {
  if (searched) return <Empty icon="search" title="No hand fits that" />;
  return (
    <Empty icon="cards" title="No hands yet">
      Tell Lyra a hand in chat, the way you would tell a friend. It is kept here, with its review.
    </Empty>
  );
}
