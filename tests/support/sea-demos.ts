/**
 * Every demo in the Midnight and SEA book, by chapter and section. `outcome` is its text with
 * JavaScript off. Each tap names a button, the answer that must follow, and the world if that changes.
 */
export const DEMOS = {
  setup: {
    "the-sheet": {
      outcome: /right panel folds in.*“runs for the rooftops”/,
      taps: [
        ["At SEA", /left panel folds in.*Action “telling their fortune”/, "sea"],
        ["Flat", /hides the choices/],
      ],
    },
    "starting-dice": {
      outcome: /committed 5 dice.*Commit 1 die more.*She puts it/,
      taps: [
        [/is angry/, /Ready.*committed 6 dice, and keeps 6/],
        ...Array(5).fill([/is scared/, /Ready/]),
        [/is scared/, /committed 12 dice, and keeps none/],
        [/is scared/, /The pool is empty/],
      ],
    },
  },
  situations: {
    "circled-items": {
      outcome: /Dog comes back.*gains a die.*SEA pool/,
      taps: [
        [/^Waif/, /Still one die/],
        [/^Waif/, /Dog comes back/],
        [/^Dog/, /a fresh circle pays nothing/],
      ],
    },
    handover: {
      outcome: /Juno sits on Wren’s right.*Wren becomes the Navigator/,
      taps: [
        [/^Osei/, /Not Osei, but Juno/],
        [/^Marrow/, /Yes: Marrow.*Juno becomes the Navigator/],
      ],
    },
  },
  resolving: {
    rolling: {
      outcome: /A 4 only equals 4.*burns/,
      taps: [
        ["Stake 3", /A 4 beats 3.*wins 3 dice/],
        ["Stake 4", /A 4 only equals 4.*burns/],
      ],
    },
    "bonus-dice": {
      outcome: /fails, and is paid.*Midnight pool gains 1 die/,
      taps: [
        ["Turn over the 1", /No bonus.*A 6 beats 4.*only for a 1/],
        ["At SEA", /wins, and is paid.*SEA pool gains 1 die/, "sea"],
      ],
    },
    reward: {
      outcome: /A Blade, worth 2/,
      taps: [
        [/draws first/, /again, with 2 dice.*no Asset/],
        [/plays the old record/, /Only a burned entry worth 2 or more/],
      ],
    },
    "price-of-a-retry": {
      outcome: /A 5 beats 4.*Gang Leader on her: a Liability worth 2/,
      taps: [
        [/sells a secret/, /falls short of 4.*burns as well.*Liability worth 1/],
        [/runs for the rooftops/, /needs a live entry/],
        [/breaks something dear/, /A 5 beats 4.*Liability worth 2/],
      ],
    },
    "try-a-roll": {
      outcome: /First she chooses.*against a stake of 3/,
      taps: [
        [/sells a secret/, /The stake is [2-5]/],
        ["Roll 1 die", /She wins \d dice|“Sells a secret” burns/],
        ["Start again", /First she chooses/],
      ],
    },
  },
  assets: {
    "using-assets": {
      outcome: /burns, and she loses the Car with it/,
      taps: [
        [/^Dog/, /A 6 beats 4.*keeps every Asset/],
        [/^Dog/, /loses the Car/],
        [/^Car/, /A 2 falls short of 4.*loses none/],
      ],
    },
    "using-liabilities": {
      outcome: /A 6 beats 5.*wins 5 dice, and is rid of the Gang Leader/,
      taps: [
        [/^Cultist/, /stake stops at 5.*rid of the Gang Leader and the Cultist/],
        [/^Gang Leader/, /A 6 beats 4.*is rid of the Cultist\./],
      ],
    },
  },
  burning: {
    buying: {
      outcome: /whistles for the Dog, with 2 dice.*leaves 2/,
      taps: [
        ["hides in a crowd", /hides in a crowd, with 2 dice/],
        ["runs for the rooftops", /has burned, and can never be written again/],
        ["turning to foam", /already on the sheet/],
        [/is scared/, /with 3 dice.*leaves 1/],
      ],
    },
    "related-entry": {
      outcome: /returns as an Action.*2 dice from her SEA pool.*stays in Midnight/,
      taps: [
        [/Midnight pool/, /an Action.*2 dice from her Midnight pool/],
        ["Burn an Action", /returns as a Reaction.*stays at SEA/, "sea"],
      ],
    },
  },
  crossing: {
    "by-choice": {
      outcome: /at SEA.*“breaks something dear” drops to 1 die/,
      taps: [
        [/reading the currents/, /surfaces in Midnight.*drops to 2 dice/, "midnight"],
        [/sells a secret/, /erased, not burned/, "sea"],
      ],
    },
    "slip-at-sea": {
      outcome: /“Wren listens”.*back in Midnight.*lost for ever/,
      taps: [
        ["Wren listens", /costs her no die.*never go back/, "midnight"],
        ["she smiles", /no slip/, "sea"],
      ],
    },
    "slip-in-midnight": {
      outcome: /“I jump”.*lose a die and drop into the SEA/,
      taps: [
        ["I jump", /One die is gone/, "sea"],
        ["Come back", /same situation resumes/, "midnight"],
      ],
    },
  },
  ending: {
    "last-dice": {
      outcome: /night goes on.*Had he staked them all.*last situation/,
      taps: [
        ["Stake 4", /Morning.*gives up.*ends all the same/],
        ["Stake 5", /kitty holds only 4 dice/],
      ],
    },
  },
  "optional-rules": {
    "helper-shares": {
      outcome: /pays 1 die.*2 to Wren and 1 to Marrow/,
      taps: [
        ["Juno for her", /pays 3 dice.*1 to Wren, 1 to Marrow and 1 to Juno/],
        ["Juno against her", /A 5 only equals 5.*nobody else’s/],
      ],
    },
    audience: {
      outcome: /1 die given, though she failed.*2 dice left/,
      taps: [
        ["From Juno to Osei", /2 dice given.*1 die left/],
        ["From Juno to Wren", /has ended the game/],
        ["From Marrow to Osei", /too few dice/],
      ],
    },
  },
};
