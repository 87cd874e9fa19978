import { CreateTableButton } from "#islands/devices/invite/CreateTableButton.tsx";
import { shareablePlayPage } from "#islands/devices/ShareablePlayPage.tsx";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { seatingConfig } from "./seating-config.ts";
import { InterruptionNotice } from "./setup/InterruptionNotice.tsx";
import { LocalSetup } from "./setup/LocalSetup.tsx";
import { TableStage } from "./TableStage.tsx";

const offer = "Play on several devices";

export const Play = shareablePlayPage({
  definition: midnightAndSea,
  Stage: (props) => (
    <>
      <TableStage {...props} />
      <InterruptionNotice />
    </>
  ),
  Setup: ({ begin }) => (
    <LocalSetup begin={begin} shareButton={<CreateTableButton offer={offer} />} />
  ),
  offer,
  seating: seatingConfig,
});
