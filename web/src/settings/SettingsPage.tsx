import { showSignInCode } from "../access/CodeSheet";
import { answer, api } from "../api/client";
import { Unreachable } from "../api/failures";
import { forgetCopies, resource, useResource } from "../api/resource";
import { settings } from "../api/settings";
import type { Schemas } from "../api/types";
import { dayAndClock } from "../format/time";
import { capital } from "../format/words";
import { outbox } from "../outbox";
import { OutboxSheet } from "../outbox/OutboxSheet";
import { Button } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { confirm, openSheet } from "../ui/Sheet";
import { BackupWarning, backup, SaveBackup } from "./Backup";
import { DryRunSheet } from "./DryRunSheet";

/** A 503 from here is an answer too: it says which service is unwell. */
const health = resource({
  key: "/health",
  changedBy: [],
  fleeting: true,
  async read() {
    const result = await api.GET("/health").catch(() => undefined);
    const checkup = (result?.data ?? result?.error) as Schemas["Checkup"] | undefined;
    if (!checkup?.services) throw new Unreachable();
    return checkup.services;
  },
});

export function SettingsPage() {
  const backedUp = useResource(backup);
  return (
    <Page title="Settings">
      <BackupWarning />
      <Section title="This device">
        <div class="stack">
          <Button onClick={showSignInCode}>Sign in another device</Button>
          <div class="split">
            <Button onClick={() => openSheet(<OutboxSheet />)}>Outbox</Button>
            <Button onClick={signOut}>Sign out</Button>
          </div>
          {!isSecureContext && (
            <small>
              This address is not HTTPS, so the app can't be opened afresh with no signal.
            </small>
          )}
        </div>
      </Section>
      <Section
        title="The server"
        action={
          <Button tone="quiet" onClick={() => openSheet(<DryRunSheet />)}>
            Try a message
          </Button>
        }
      >
        <Loaded from={settings}>
          {({ currency, time_zone, model }) => (
            <dl class="list">
              <Fact name="Currency" value={currency} />
              <Fact name="Time zone" value={time_zone} />
              <Fact name="Language model" value={model ?? "None"} />
              {backedUp && (
                <Fact
                  name="Last backup"
                  value={backedUp.last_at ? dayAndClock(backedUp.last_at) : "None yet"}
                  tone={backedUp.overdue ? "loss" : "muted"}
                />
              )}
            </dl>
          )}
        </Loaded>
      </Section>
      {settings.data.value?.why_no_model && <small>{settings.data.value.why_no_model}</small>}
      <SaveBackup />
      <Section
        title="Services"
        action={
          <a class="button quiet" href="/docs" target="_blank" rel="noreferrer">
            API reference
          </a>
        }
      >
        <Loaded from={health}>
          {(services) => (
            <dl class="list">
              {Object.entries(services).map(([name, state]) => (
                <Fact
                  key={name}
                  name={capital(name)}
                  value={capital(state)}
                  tone={state === "ready" ? "win" : "loss"}
                />
              ))}
            </dl>
          )}
        </Loaded>
      </Section>
    </Page>
  );
}

function Fact({ name, value, tone = "muted" }: { name: string; value: string; tone?: string }) {
  return (
    <div class="row">
      <dt class="row-text">{name}</dt>
      <dd class={tone}>{value}</dd>
    </div>
  );
}

function signOut(): void {
  const unsent = outbox.items.value.length ? " What is unsent stays until you sign in again." : "";
  confirm("Sign out", `This device forgets its copy of your records.${unsent}`, async () => {
    await answer(api.POST("/logout"));
    await forgetCopies();
    location.assign("/");
  });
}
