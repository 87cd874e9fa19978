import type { ComponentChildren } from "preact";
import type { CastMember } from "#rules/six-hours/cast-members.ts";
import { withFullStop } from "#rules/words.ts";
import { Mask } from "../../character/Mask.tsx";
import { WantAndSecret } from "./WantAndSecret.tsx";
import styles from "./CastMemberCard.module.css";

/** Someone's mask, beside what is known of them. */
export const CastMemberCard = ({
  one,
  children,
}: {
  one: CastMember;
  children?: ComponentChildren;
}) => (
  <div class={styles.root}>
    <Mask name={one.mask || one.name} />
    <div>
      {one.station && <p dir="auto">{withFullStop(`${one.name}, ${one.station}`)}</p>}
      {children}
      <WantAndSecret looks={one} />
    </div>
  </div>
);
