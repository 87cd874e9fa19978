import { sixHours } from "../../../state/six-hours/playable.ts";
import { PlayPage } from "../../common/play/PlayPage.tsx";
import { Ball } from "./Ball.tsx";
import { Setup } from "./Setup.tsx";

export const Play = () => <PlayPage kind={sixHours} Stage={Ball} Setup={Setup} />;
