import { CreateTableButton } from "#islands/devices/invite/CreateTableButton.tsx";
import { shareablePlayPage } from "#islands/devices/ShareablePlayPage.tsx";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { seatingConfig } from "./seating-config.ts";
import { Setup } from "./setup/Setup.tsx";
import { TableStage } from "./TableStage.tsx";

const offer = "Play on several devices";

export const Play = shareablePlayPage({
  kind: midnightAndSea,
  Stage: TableStage,
  Setup: ({ begin }) => <Setup begin={begin} devices={<CreateTableButton offer={offer} />} />,
  offer,
  seating: seatingConfig,
});
