import { useStore } from "@nanostores/preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { consentToRelay } from "#state/devices/create-table.ts";
import { membershipOf } from "#state/devices/membership.ts";
import { addressOf, hostOf, whyUnusable } from "#state/devices/relays.ts";
import type { Invitation } from "#sync/invitation.ts";
import { relayOperator, RelayTerms } from "../invite/RelayTerms.tsx";
import { JoinCard } from "./JoinCard.tsx";

interface Props {
  title: string;
  invitation: Invitation;
  /** The way out, for whoever says no. */
  instead: ComponentChildren;
  children: ComponentChildren;
}

/** Holds its children back until a person at this device has agreed to the relay, by name. */
export function RelayConsent({ title, invitation, instead, children }: Props) {
  const { device } = useStore(membershipOf(invitation).$state).value;
  const { relay } = invitation;
  // The relay of the address that served this page is no other host.
  useLayoutEffect(() => void (relay || consentToRelay(invitation)), []);
  const why = whyUnusable(addressOf(invitation));
  if (device && !why) return <>{children}</>;
  if (!relay) return null;
  return (
    <JoinCard title={title}>
      <p>
        Its devices meet at a relay, <b>{hostOf(invitation)}</b>.{" "}
        <span>{relayOperator(relay) ?? "Whoever opened the table can tell you who runs it."}</span>
      </p>
      <RelayTerms />
      {why ? (
        <p class="refusal" role="alert">
          {why}
        </p>
      ) : (
        <button type="button" class="primary" onClick={() => consentToRelay(invitation)}>
          {`Join through ${hostOf(invitation)}`}
        </button>
      )}
      {instead}
    </JoinCard>
  );
}
