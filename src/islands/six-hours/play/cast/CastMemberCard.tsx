import type { ComponentChildren } from "preact";
import type { CastMember } from "#rules/six-hours/cast-members.ts";
import { withFullStop } from "#rules/words.ts";
import { Mask } from "../../character/Mask.tsx";
import { WantAndSecret } from "./WantAndSecret.tsx";
import styles from "./CastMemberCard.module.css";

/** Someone's mask, beside what is known of them. */
export const CastMemberCard = ({
  member,
  children,
}: {
  member: CastMember;
  children?: ComponentChildren;
}) => (
  <div class={styles.root}>
    <Mask name={member.mask || member.name} />
    <div>
      {member.station && <p dir="auto">{withFullStop(`${member.name}, ${member.station}`)}</p>}
      {children}
      <WantAndSecret details={member} />
    </div>
  </div>
);
