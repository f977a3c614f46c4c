import { useEffect, useRef } from "preact/hooks";
import { now } from "../api/clock";
import { money } from "../format/money";
import { day, duration } from "../format/time";
import { dotted } from "../format/words";
import { SyncStatus } from "../outbox/SyncStatus";
import { hoursPlayed, isOnBreak } from "../session/figures";
import { QuickCapture } from "../session/QuickCapture";
import { SettleSheet } from "../session/SettleSheet";
import { StartSheet } from "../session/StartForm";
import { Summary } from "../session/Summary";
import { forgotten, tonight } from "../session/store";
import { Uncounted } from "../session/Uncounted";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Net } from "../ui/Figures";
import { NotLoaded } from "../ui/Loaded";
import { useTitle } from "../ui/Page";
import { openSheet } from "../ui/Sheet";
import { helpHeld } from "../venues/store";
import { Composer } from "./Composer";
import { ExchangeView } from "./ExchangeView";
import { LiveLog } from "./LiveLog";
import { chatHistory, exchanges, leaveChat, pageBack } from "./store";
import "./chat.css";

/** Older turns keep their links, and lose the questions and undos that were for the moment. */
const RECENT_TURNS = 6;

export function ChatPage() {
  useTitle("Chat");
  useEffect(() => leaveChat, []);
  const scroller = useRef<HTMLElement>(null);
  return (
    <div class="chat">
      <h1 class="unseen">Chat</h1>
      <header class="chat-head">
        <Standing />
      </header>
      {tonight.value && <Uncounted session={tonight.value} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section ref={scroller} class="chat-scroll" aria-label="Conversation" tabIndex={0}>
        <Conversation />
      </section>
      <div class="chat-side">
        {tonight.value && <Summary session={tonight.value} />}
        <LiveLog />
      </div>
      <div class="chat-inputs">
        <Composer onSent={() => scroller.current?.scrollTo(0, 0)} />
        <QuickCapture />
      </div>
    </div>
  );
}

function Standing() {
  const session = tonight.value;
  const unsettled = forgotten.value;
  if (!session) {
    const sheet = unsettled ? <SettleSheet session={unsettled} /> : <StartSheet />;
    return (
      <>
        <div class="row-text">
          <strong class="one-line">{unsettled?.venue ?? "Lyra"}</strong>
          <small class="one-line">{unsettled ? "Never cashed out" : "No session is live"}</small>
        </div>
        <SyncStatus />
        <Button onClick={() => openSheet(sheet)}>{unsettled ? "Settle it" : "Sit down"}</Button>
      </>
    );
  }
  const time = isOnBreak(session) ? "on a break" : duration(hoursPlayed(session, now.value));
  return (
    <>
      <a class="row-text" href="/session">
        <strong class="one-line">{session.venue}</strong>
        <small class="one-line">{dotted(session.stakes, time, helpHeld.value && "log only")}</small>
      </a>
      <SyncStatus />
      <section class="standing" aria-label="Stack and net" aria-live="polite">
        <span class="figure">{money(session.stack.current)}</span>
        <Net amount={session.net} />
      </section>
    </>
  );
}

function Conversation() {
  const all = exchanges.value;
  if (all.length === 0) {
    if (!chatHistory.data.value) return <NotLoaded from={chatHistory} />;
    return (
      <Empty icon="star" title="Tell me a hand">
        Say it as you would to a friend: “AK on the button, I raise to 15, the guy with the neck
        tattoo calls, flop K72…” Or how you feel, or who just sat down.
      </Empty>
    );
  }
  return (
    <div class="thread" role="log">
      {chatHistory.data.value?.earlier && (
        <Button tone="quiet" onClick={pageBack}>
          Earlier messages
        </Button>
      )}
      {all.map((exchange, index) => {
        const previous = all[index - 1];
        const heading =
          previous && day(previous.at) === day(exchange.at) ? undefined : day(exchange.at);
        return (
          <ExchangeView
            key={exchange.id}
            exchange={exchange}
            heading={heading}
            recent={index >= all.length - RECENT_TURNS}
          />
        );
      })}
    </div>
  );
}
