import { Icon } from "#islands/kit/Icon.tsx";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { SIDE_ICONS } from "./labels.ts";

/** A setting's icon and its name. */
export const SideName = ({ side, suffix = "" }: { side: Side; suffix?: string }) => (
  <>
    <Icon name={SIDE_ICONS[side]} /> <span>{SETTINGS[side].label + suffix}</span>
  </>
);
