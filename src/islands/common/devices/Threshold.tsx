import type { ComponentChildren } from "preact";
import { agreeTo } from "../../../state/devices/opening.ts";
import { addressOf, hostOf, whyUnusable } from "../../../state/devices/relays.ts";
import { visitTo } from "../../../state/devices/visit.ts";
import type { Invitation } from "../../../sync/invitation.ts";
import { useStore } from "@nanostores/preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../kit/Icon.tsx";
import { RelayTerms, runnerOf } from "./RelayTerms.tsx";
import "./Threshold.css";

/** A card that stands alone on the page, on the way to a table. */
export const Threshold = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="threshold" aria-label={title}>
    <Icon name="devices" />
    <h2>{title}</h2>
    {children}
  </section>
);

export const OtherTab = () => (
  <Threshold title="This table is open in another tab">
    <p role="status">One browser can be at a table in one tab at a time. Nothing is lost.</p>
    <button type="button" class="primary" onClick={() => location.reload()}>
      Play here instead
    </button>
  </Threshold>
);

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
