import { shareablePlayPage } from "#islands/devices/ShareablePlayPage.tsx";
import { sixHours } from "#state/six-hours/definition.ts";
import { Setup } from "./Setup.tsx";
import { SoloStage } from "./SoloStage.tsx";

export const Play = shareablePlayPage({
  definition: sixHours,
  Stage: SoloStage,
  Setup,
  offer: "Continue on another device",
});
