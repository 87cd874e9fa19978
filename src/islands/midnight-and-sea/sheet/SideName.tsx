import { SETTINGS, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { Icon } from "../../common/kit/Icon.tsx";

/** A setting's sign and its name. */
export const SideName = ({ side, suffix = "" }: { side: Side; suffix?: string }) => (
  <>
    <Icon name={side === "sea" ? "wave" : "moon"} /> <span>{SETTINGS[side].label + suffix}</span>
  </>
);
