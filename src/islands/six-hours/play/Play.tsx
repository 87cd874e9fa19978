import { sixHours } from "../../../state/six-hours/playable.ts";
import { devicesPage } from "../../common/devices/DevicesPage.tsx";
import { Ball } from "./Ball.tsx";
import { Setup } from "./Setup.tsx";

export const Play = devicesPage({
  kind: sixHours,
  Stage: Ball,
  Setup,
  offer: "Continue on another device",
});
