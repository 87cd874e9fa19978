import { capitalize } from "../words.ts";
import type { Cast, Person } from "./cast.ts";

/** A person's name and pronouns, ready to put in a sentence. */
export interface Naming {
  name: string;
  /** The name as it opens a sentence. */
  Name: string;
  they: string;
  them: string;
  their: string;
  /** Picks the verb form that agrees with `they`. */
  verb(singular: string, plural: string): string;
}

const KNOWN_PRONOUNS = ["she her her", "he him his", "they them their", "it it its"].map((set) =>
  set.split(" "),
);

export function namingOf(person: Person | null, role: string): Naming {
  const typed = (person?.pronouns ?? "").split(/[\s/,]+/).filter(Boolean);
  const first = typed[0] ?? "they";
  const [they = first, them = first, their = `${them}'s`] =
    KNOWN_PRONOUNS.find(([subject]) => subject === first.toLowerCase()) ?? typed;
  const name = person?.name.trim();
  return {
    name: name || role,
    Name: name || capitalize(role),
    they,
    them,
    their,
    verb: (singular, plural) => (they === "they" ? plural : singular),
  };
}

export function namesOf({ hero, lover, rival }: Cast): Record<keyof Cast, Naming> {
  return {
    hero: namingOf(hero, "the hero"),
    lover: namingOf(lover, "the Lover"),
    rival: namingOf(rival?.isLover ? lover : rival, "the Rival"),
  };
}
