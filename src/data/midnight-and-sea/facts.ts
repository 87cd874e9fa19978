import { LISTS } from "#rules/midnight-and-sea/lists.ts";
import * as tables from "#rules/midnight-and-sea/tables.ts";

const { choices } = tables.SETTINGS.midnight;

/** What the Midnight and SEA book may name in braces: the rules' tables, and what follows from them. */
export const FACTS = { ...tables, LISTS, LINES: choices.length, FIRST_CHOICE: choices[0] };
