import { useState } from "preact/hooks";
import type { GameId } from "../../../games.ts";
import { linksTo } from "../../../state/devices/relays.ts";
import type { Invitation } from "../../../sync/invitation.ts";
import { Token, Tokens } from "../kit/Token.tsx";
import { ShareLink } from "../ShareLink.tsx";
import { useRelayNotice } from "./use-relay-notice.ts";

/** The code to scan and the link to send. */
export function Invite({ book, invitation }: { book: GameId; invitation: Invitation }) {
  const { links, trouble } = linksTo(book, invitation, useRelayNotice());
  const [chosen, choose] = useState(0);
  return (
    <>
      {trouble && <p class="notice">{trouble}</p>}
      <ShareLink
        link={links[chosen] ?? ""}
        name="this table"
        label="Whoever has this link can join"
      />
      {links.length > 1 && (
        <Tokens legend="If it does not open, try this computer's other address">
          {links.map((link, at) => (
            <Token pressed={at === chosen} onClick={() => choose(at)}>
              {new URL(link).hostname}
            </Token>
          ))}
        </Tokens>
      )}
    </>
  );
}
