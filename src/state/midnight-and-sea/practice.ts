import * as v from "valibot";
import { blankSheet, type Sheet } from "../../rules/midnight-and-sea/sheet.ts";
import { USUAL_SWITCHES, type Switches } from "../../rules/midnight-and-sea/switches.ts";
import { practiceTable } from "../practice.ts";
import { sheetShape, switchesShape } from "./sheet-shape.ts";

export interface PracticeSheet {
  /** The character as built, which practice rolls never mark. */
  sheet: Sheet;
  /** The same character with the burns and bonus dice of practice rolls. */
  worn: Sheet | null;
  switches: Switches;
}

export const practice = practiceTable<PracticeSheet>(
  "midnight-and-sea",
  v.object({ sheet: sheetShape, worn: v.nullable(sheetShape), switches: switchesShape }),
  { sheet: blankSheet(), worn: null, switches: USUAL_SWITCHES },
);
