// The part of each game.yaml that every page's script needs. books.data.ts has the rest.
import * as v from "valibot";
import { bookFolders } from "./folders.ts";
import { words } from "./schemas.ts";
import { readYaml } from "./yaml.ts";

const titles = v.object(
  { name: words(), shortName: v.optional(words()) },
  "Begin this file with the line “name: …”.",
);

/** Each book's name, by its id. */
export const TITLES = Object.fromEntries(
  bookFolders().map((book) => {
    const { name, shortName = name } = readYaml(`content/${book}/game.yaml`, titles);
    return [book, { name, shortName }];
  }),
);
