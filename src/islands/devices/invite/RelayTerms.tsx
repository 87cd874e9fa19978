import { Icon } from "#islands/kit/Icon.tsx";
import { PUBLIC_RELAYS } from "#state/devices/relays.ts";
import styles from "./RelayTerms.module.css";

/** Who runs a public relay. Of any other we know nothing. */
export function relayOperator(relay: string): string | undefined {
  const known = PUBLIC_RELAYS.find(({ address }) => address === relay);
  return known && `Run by ${known.runBy}, free, for trials and open to all.`;
}

/** What a person should know before their device contacts a relay. */
export const RelayTerms = () => (
  <ul class={styles.root}>
    <li>
      <Icon name="moon" />
      <span>
        <b>It cannot read the game.</b> Every name, word and die is encrypted, with a key that is
        only in the invitation.
      </span>
    </li>
    <li>
      <Icon name="search" />
      <span>
        <b>It can see</b> each device's internet address, and the size and time of each message. It
        may keep them.
      </span>
    </li>
    <li>
      <Icon name="shelf" />
      <span>
        <b>Nobody guarantees it.</b> If it stops, every device still has the whole game.
      </span>
    </li>
  </ul>
);
