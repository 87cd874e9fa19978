import { useStore } from "@nanostores/preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { agreeTo } from "../../../state/devices/opening.ts";
import { addressOf, hostOf, whyUnusable } from "../../../state/devices/relays.ts";
import { visitTo } from "../../../state/devices/visit.ts";
import type { Invitation } from "../../../sync/invitation.ts";
import { RelayTerms, runnerOf } from "./RelayTerms.tsx";
import { Threshold } from "./Threshold.tsx";

interface Props {
  title: string;
  invitation: Invitation;
  /** The way out, for whoever says no. */
  instead: ComponentChildren;
  children: ComponentChildren;
}

/** Holds its children back until a person at this device has agreed to the relay, by name. */
export function Consent({ title, invitation, instead, children }: Props) {
  const { device } = useStore(visitTo(invitation).$state).value;
  const { relay } = invitation;
  // The relay of the address that served this page is no other host.
  useLayoutEffect(() => void (relay || agreeTo(invitation)), []);
  const why = whyUnusable(addressOf(invitation));
  if (device && !why) return <>{children}</>;
  if (!relay) return null;
  return (
    <Threshold title={title}>
      <p>
        Its devices meet at a relay, <b>{hostOf(invitation)}</b>.{" "}
        <span>{runnerOf(relay) ?? "Whoever opened the table can tell you who runs it."}</span>
      </p>
      <RelayTerms />
      {why ? (
        <p class="refusal" role="alert">
          {why}
        </p>
      ) : (
        <button type="button" class="primary" onClick={() => agreeTo(invitation)}>
          {`Join through ${hostOf(invitation)}`}
        </button>
      )}
      {instead}
    </Threshold>
  );
}
