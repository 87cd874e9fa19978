/** What guests wear once the six masks of the rules are taken. */
export const DOMINOES = [
  "black velvet domino",
  "crimson silk domino",
  "pearl-sewn domino",
  "moth-gray lace domino",
  "sea-green satin domino",
  "plain paper domino",
  "violet taffeta domino",
  "tarnished sequin domino",
];
