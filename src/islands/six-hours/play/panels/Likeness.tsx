import type { ComponentChildren } from "preact";
import { type Member } from "../../../../rules/six-hours/company.ts";
import { stopped } from "../../../../rules/words.ts";
import { Mask } from "../../Mask.tsx";
import { GuestLines } from "../GuestLines.tsx";
import "./People.css";

/** Someone's mask, beside what is known of them. */
export const Likeness = ({ one, children }: { one: Member; children?: ComponentChildren }) => (
  <div class="member">
    <Mask name={one.mask || one.name} />
    <div>
      {one.station && <p dir="auto">{stopped(`${one.name}, ${one.station}`)}</p>}
      {children}
      <GuestLines looks={one} />
    </div>
  </div>
);
