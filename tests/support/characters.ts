import { characterFragment } from "#state/character-link.ts";

/** The address of a Midnight and SEA character's sheet. */
export const linkTo = (sheet) =>
  `midnight-and-sea/sheet/${characterFragment("midnight-and-sea", sheet)}`;
