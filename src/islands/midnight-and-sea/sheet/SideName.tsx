import { SETTINGS, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { Icon } from "../../common/kit/Icon.tsx";
import { ICON } from "./signs.ts";

/** A setting's sign and its name. */
export const SideName = ({ side, suffix = "" }: { side: Side; suffix?: string }) => (
  <>
    <Icon name={ICON[side]} /> <span>{SETTINGS[side].label + suffix}</span>
  </>
);
