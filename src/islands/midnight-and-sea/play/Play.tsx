import { midnightAndSea } from "../../../state/midnight-and-sea/playable.ts";
import { devicesPage } from "../../common/devices/DevicesPage.tsx";
import { OpenTable } from "../../common/devices/OpenTable.tsx";
import { Setup } from "../setup/Setup.tsx";
import { TableStage } from "./TableStage.tsx";

const offer = "Play on several devices";

export const Play = devicesPage({
  kind: midnightAndSea,
  Stage: TableStage,
  Setup: ({ begin }) => <Setup begin={begin} devices={<OpenTable offer={offer} />} />,
  offer,
  loadSeating: async () => (await import("../devices/seating.ts")).seating,
});
