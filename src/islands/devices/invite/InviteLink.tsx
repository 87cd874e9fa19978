import { useState } from "preact/hooks";
import type { GameId } from "#games.ts";
import { ShareLink } from "#islands/kit/share/ShareLink.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { linksTo } from "#state/devices/relays.ts";
import type { Invitation } from "#sync/invitation.ts";
import { useRelayConfig } from "./use-relay-config.ts";
import styles from "./InviteLink.module.css";

/** The code to scan and the link to send. */
export function InviteLink({ gameId, invitation }: { gameId: GameId; invitation: Invitation }) {
  const { links, unreachable } = linksTo(gameId, invitation, useRelayConfig());
  const [chosen, choose] = useState(0);
  return (
    <>
      {unreachable === "site" && (
        <p class={`notice ${styles.root}`}>
          Only this computer can open this link. To let phones in, start the site again with{" "}
          <code>npm start -- --host 0.0.0.0</code> or <code>two-midnights --host 0.0.0.0</code>, and
          reload. The table will be waiting.
        </p>
      )}
      {unreachable === "relay" && (
        <p class="notice">
          Only this computer can reach that relay. For other devices, leave this table and open
          another, giving the relay's address on your network.
        </p>
      )}
      <ShareLink
        link={links[chosen] ?? ""}
        name="this table"
        label="Whoever has this link can join"
      />
      {links.length > 1 && (
        <TokenGroup legend="If it does not open, try this computer's other address">
          {links.map((link, at) => (
            <Token pressed={at === chosen} onClick={() => choose(at)}>
              {new URL(link).hostname}
            </Token>
          ))}
        </TokenGroup>
      )}
    </>
  );
}
