import { shareFragment } from "../../src/state/share-link.ts";

/** The address of a Midnight and SEA character's sheet. */
export const linkTo = (sheet) =>
  `midnight-and-sea/sheet/${shareFragment("midnight-and-sea", sheet)}`;
