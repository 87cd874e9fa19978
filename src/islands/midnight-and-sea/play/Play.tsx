import { midnightAndSea } from "../../../state/midnight-and-sea/playable.ts";
import { PlayPage } from "../../common/play/PlayPage.tsx";
import { Setup } from "../setup/Setup.tsx";
import { TableStage } from "./TableStage.tsx";

export const Play = () => <PlayPage kind={midnightAndSea} Stage={TableStage} Setup={Setup} />;
