export interface Person {
  name: string;
  /** As typed: "she/her", "they/them", or any subject/object/possessive such as "xe/xem/xyr". */
  pronouns: string;
}

/** What is known of someone at the ball, beyond a name. */
export interface GuestDetails {
  mask: string;
  /** Follows the name, as in "Dame Oriel, who owes everyone". */
  station: string;
  want: string;
  secret: string;
}

export interface Guest extends Person, GuestDetails {
  /** An ordinary lover, with a small l. */
  lover: boolean;
}

export interface Hero extends Person {
  reputation: string;
  quality: string;
  flaw: string;
  circumstance: string;
  mask: string;
  goal: string;
}

export interface Lover extends Person, Partial<GuestDetails> {
  virtue: string;
  fault: string;
  resistance: string;
  heroResists: boolean;
}

export interface Rival extends Person, Partial<GuestDetails> {
  isLover: boolean;
}

/** The Lover is null until met, and the Rival until revealed. */
export interface Cast {
  hero: Hero;
  lover: Lover | null;
  rival: Rival | null;
}

export const NOBODY: Person = { name: "", pronouns: "" };
export const BLANK_DETAILS: GuestDetails = { mask: "", station: "", want: "", secret: "" };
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
