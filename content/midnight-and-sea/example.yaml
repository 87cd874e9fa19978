# The worked example. Its moves are played through the rules, and one that breaks a rule stops the
# build. Reword any `fiction` or `why` freely. `drafts` is what the Navigator has on the board.

title: Wren, Osei and Marrow
summary: "Three situations at a table of three: a success, a burn and a retry, and a slip, with the reason for every choice. Take over at any step."
# Ids from characters.yaml, in seat order. The first is the first Voyager.
seats: [wren, osei, marrow]

beats:
  - moves: []
    drafts: { turn1.midnight: "Priest,Clocktower,Dog" }
    why: Wren's player told the best dream, so Wren is the Voyager and Osei, on her left, navigates. We call each player by their character's name.

  - moves:
      - { type: frame, items: [Priest, Clocktower, Dog], text: "" }
    fiction: At the top of the Clocktower a Priest is feeding Transit Docs, page by page, to his dog. One is left.
    why: Wren needs Transit Docs, so Osei dangles them. He circles all three items; bringing one back later will earn him a die.

  - moves:
      - { type: choose, slot: 0 }
    fiction: “She is terrified of dogs. She snatches the page and goes out through the clock face.”
    why: Wren must choose before she knows the stake, so she takes her strongest line. She is careful to say “she”.

  - moves:
      - { type: stake, dice: 3 }
    why: "Osei wants her to win: a success pays him too, and the lower the stake, the more dice beat it. Three is worth her while and still likely."

  - moves:
      - { type: roll, faces: [6, 4, 1], assets: [], liabilities: [] }
    fiction: She lands among pigeons, the page between her teeth.
    why: "Only the highest die has to beat the stake. The 1 is no loss: in Midnight it pays a bonus die."

  - moves:
      - { type: divide, toSea: 2 }
    why: She splits the three dice, most of them for a future at SEA. Two of her dice beat the stake, so she owes Osei an Asset worth 2.

  - moves:
      - { type: grant, item: Dog }
    drafts: { turn2.midnight: "Addict,Red Light Zone,Fuel" }
    fiction: The dog, disappointed in religion, follows Osei home.
    why: Any listed item would do, but one from the scene makes a better story. The turn passes to the right, and Wren navigates.

  - moves:
      - { type: frame, items: [Addict, Red Light Zone, Fuel], text: "" }
      - { type: choose, slot: 0 }
      - { type: stake, dice: 4 }
    fiction: The only Fuel in the Red Light Zone belongs to an Addict whom Marrow once sewed up badly. Marrow goes very still, and hopes not to be recognized.
    why: "One scene holds both what Marrow needs and what he avoids. Wren stakes 4 against his 2 dice: nearly a coin toss."

  - moves:
      - { type: roll, faces: [4, 2], assets: [], liabilities: [] }
    fiction: “Doctor,” says the Addict, warmly.
    why: A 4 equals the stake, and equal is not enough. The entry burns, and can never be written again.

  - moves:
      - { type: relate, pool: midnight, slot: 2, name: becoming the reef, dice: 3 }
      - { type: retry, slot: 4 }
    why: A burned Reaction may seed a related Action, so his stillness sinks into the SEA. Then he tries again rather than give up, with any line that he likes.

  - moves:
      - { type: impose, item: Addict }
      - { type: bring, kind: liabilities, at: 0, brought: true }
    why: A retry has a price. Wren imposes a Liability worth the new entry, and brings it in at once. It is worth 2, but a stake stops at 5.

  - moves:
      - { type: roll, faces: [6, 3], assets: [], liabilities: [0] }
      - { type: divide, toSea: 2 }
      - { type: grant, item: Fuel }
    drafts: { turn3.midnight: "Duelist,The Wall,Medicine" }
    fiction: He does the operation again, properly, on the bar. They part as friends.
    why: The gamble pays five dice, and the success removes the Liability. Only one die beat the stake, so Wren's Asset is worth 1.

  - moves:
      - { type: frame, items: [Duelist, The Wall, Medicine], text: "" }
      - { type: choose, slot: 1 }
      - { type: stake, dice: 2 }
      - { type: call-slip }
    fiction: A Duelist sits on the Wall, juggling Osei's Medicine. “He is furious,” says Osei's player. “So I draw first, and… oh.”
    why: That was the first person, in Midnight. The table calls the slip, and Osei must give up one die from anywhere on his sheet.

  - moves:
      - { type: slip, forfeit: { side: midnight, slot: null } }
    drafts: { turn4.midnight: "Priest,Megahighway,Car" }
    fiction: The bottles hang in the air. Osei is underwater, and something very large is singing.
    why: He pays from a pool, to keep his entries whole. The stake returns, and the duel will be waiting when he next comes back to Midnight.
