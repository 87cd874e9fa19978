import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { createTable, whyTooLarge } from "#state/devices/create-table.ts";
import { hostOf, PUBLIC_RELAYS, whyUnusable } from "#state/devices/relays.ts";
import type { Session } from "#state/session.ts";
import { tryRelay } from "#sync/relay-client.ts";
import { relayProblem } from "../connection-messages.ts";
import { relayOperator, RelayTerms } from "./RelayTerms.tsx";
import { useRelayConfig } from "./use-relay-config.ts";
import styles from "./ChooseRelay.module.css";

interface Props<Game> {
  title: string;
  /** The game to share. Without one, the table begins with a shared set-up. */
  session?: Session<Game>;
  onClose(): void;
}

const showWhole = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** Opens a table. Unless the site has a relay of its own, a person must first choose one by name. */
export function ChooseRelay<Game>({ title, session, onClose }: Props<Game>) {
  const site = useRelayConfig();
  const [typed, setTyped] = useState("");
  const [tooLarge] = useState(() => session && whyTooLarge(session.$state.get().save));
  const [fault, setFault] = useState<string>();
  const [trying, setTrying] = useState<string>();
  const isOpen = useRef(true);
  useLayoutEffect(() => () => void (isOpen.current = false), []);
  const isEmbedded = !!site?.embedded && !site.relay && !tooLarge;
  useLayoutEffect(() => void (isEmbedded && createTable("", session)), [isEmbedded]);
  if (site === undefined || isEmbedded) return null;

  /** The relay is tried first, so that a wrong address can be corrected before anyone is invited to it. */
  async function choose(relay: string) {
    if (trying) return;
    const why = whyUnusable(relay);
    setFault(why);
    if (why) return;
    setTrying(relay);
    const failure = await tryRelay(relay).catch(() => "down" as const);
    if (!isOpen.current) return;
    setTrying(undefined);
    if (failure) setFault(relayProblem(failure, { relay }));
    else createTable(relay, session);
  }
  function submit(event: Event) {
    event.preventDefault();
    void choose(typed.trim());
  }
  const refusal = trying ? (
    <p role="status">{`Trying ${hostOf({ relay: trying })}…`}</p>
  ) : (
    (tooLarge ?? fault) && (
      <p class="refusal" role="alert" ref={showWhole}>
        {tooLarge ?? fault}
      </p>
    )
  );

  return (
    <Drawer title={title} onClose={onClose}>
      {tooLarge ? (
        refusal
      ) : site?.relay ? (
        <>
          <p>{`Devices meet at a relay. This site's owner has chosen ${hostOf({ relay: site.relay })}.`}</p>
          <RelayTerms />
          {refusal}
          <button type="button" class="primary" onClick={() => choose(site.relay ?? "")}>
            {`Open a table at ${hostOf({ relay: site.relay })}`}
          </button>
        </>
      ) : (
        <>
          <p>Devices meet at a relay, which passes their messages on. Choose one.</p>
          <RelayTerms />
          <div class={styles.root} role="group" aria-label="Public relays">
            {PUBLIC_RELAYS.map(({ address }) => (
              <button type="button" onClick={() => choose(address)}>
                <b>{new URL(address).hostname}</b> <span>{relayOperator(address)}</span>
              </button>
            ))}
          </div>
          <form class="row" onSubmit={submit}>
            <TextField
              label="Or a relay of your own"
              placeholder="wss://…"
              value={typed}
              onChange={setTyped}
            />
            <button>Use it</button>
          </form>
          {refusal}
        </>
      )}
    </Drawer>
  );
}
