export interface Person {
  name: string;
  /** As typed: "she/her", "they/them", or any subject/object/possessive such as "xe/xem/xyr". */
  pronouns: string;
}

export interface Hero extends Person {
  reputation: string;
  quality: string;
  flaw: string;
  circumstance: string;
  mask: string;
  goal: string;
}

export interface Lover extends Person {
  virtue: string;
  fault: string;
  resistance: string;
  heroResists: boolean;
}

export interface Rival extends Person {
  isLover: boolean;
}

/** The Lover is null until met, and the Rival until revealed. */
export interface Cast {
  hero: Hero;
  lover: Lover | null;
  rival: Rival | null;
}

export const NOBODY: Person = { name: "", pronouns: "" };
export const BLANK_HERO: Hero = {
  ...NOBODY,
  reputation: "",
  quality: "",
  flaw: "",
  circumstance: "",
  mask: "",
  goal: "",
};
export const BLANK_LOVER: Lover = {
  ...NOBODY,
  virtue: "",
  fault: "",
  resistance: "",
  heroResists: false,
};
