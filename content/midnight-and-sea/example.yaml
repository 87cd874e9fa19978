# The worked example. Its moves are played through the rules, and one that breaks a rule stops the
# build. Reword any `fiction` or `why` freely. `asks` is the question that the story shows above the
# `fiction`. A `draw` puts three items on the Navigator's board, with a question from
# prompts/situations.yaml. The board's other questions come from prompts/telling.yaml in turn, so after
# adding one there, see that the `fiction` here still answers what is on the board.

title: Wren, Osei and Marrow
summary: "Three situations at a table of three: a success, a burn and a retry, and a slip, with what each player says and why. Take over at any step."
# Ids from characters.yaml, in seat order. The first is the first Voyager.
seats: [wren, osei, marrow]

beats:
  - moves: []
    fiction: "What did Wren once deliver to Osei? “A challenge,” says Wren's player. “She read it, and saw who it was from, and still she delivered it.”"
    why: First the table meets each character, and hears one answer that ties two of them together. We call each player by their character's name.

  - moves:
      - { type: go-on, left: 0 }
      - type: draw
        items: [Priest, Clocktower, Dog]
        questionId: midnight/seeks/about-to-destroy
    why: Wren's player told the best dream, so Wren is the Voyager and Osei, on her left, navigates. He is dealt three items and a question. Making a scene of them is his part.

  - moves:
      - { type: frame, items: [Priest, Clocktower, Dog], text: "", aim: seeks }
    asks: Somebody is about to ruin everything, for a good reason. What is the reason?
    fiction: At the top of the Clocktower a Priest is feeding Transit Docs, page by page, to his dog, so that nobody else will leave him. One is left.
    why: Wren needs Transit Docs, so Osei dangles them, and stops as soon as something must be done. He circles all three items; bringing one back later will earn him a die.

  - moves:
      - { type: choose, slot: 0 }
    fiction: “She is terrified of dogs. She snatches the page and goes out through the clock face.”
    why: Wren must choose before she knows the stake, so she takes her strongest entry. She tells how it settles things, and is careful to say “she”. Osei listens first.

  - moves:
      - { type: stake, dice: 3 }
    why: "Osei wants her to win: a success pays him too, and the lower the stake, the more dice beat it. Three is worth her while and still likely."

  - moves:
      - { type: roll, faces: [6, 4, 1], assets: [], liabilities: [] }
    fiction: “She was aiming for the gutter. She lands in a loft full of pigeons, the page between her teeth.”
    why: "Only the highest die has to beat the stake. The 1 is no loss: in Midnight it pays a bonus die. She won, so the question is hers."

  - moves:
      - { type: divide, toSea: 2 }
    why: She splits the three dice, most of them for a future at SEA. Two of her dice beat the stake, so she owes Osei an Asset worth 2.

  - moves:
      - { type: grant, item: Dog }
    fiction: Whom does Osei have to thank? “Nobody but the dog. Disappointed in religion, it follows Osei home, and he thanks it with his supper.”
    why: Any listed item would do, but one from the scene makes a better story. Then the turn passes to the right, and Wren navigates.

  - moves:
      - { type: go-on, left: 0 }
      - { type: frame, items: [Addict, Red Light Zone, Fuel], text: "", aim: seeks }
      - { type: choose, slot: 0 }
    asks: These two have met before. What did Marrow do that has to be put right first?
    fiction: The only Fuel in the Red Light Zone belongs to an Addict whom Marrow once sewed up badly. “He goes very still,” says Marrow's player, “and hopes to be taken for a lamp post.”
    why: One scene holds both what Marrow needs and what he avoids. Having heard him, Wren will stake 4 against his 2 dice, which is nearly a coin toss.

  - moves:
      - { type: stake, dice: 4 }
      - { type: roll, faces: [4, 2], assets: [], liabilities: [] }
    fiction: “The Addict says ‘Doctor’, warmly, and for the first time in years Marrow's face moves. It is shame.”
    why: A 4 equals the stake, and equal is not enough. The entry burns, and can never be written again. Marrow tells how it goes wrong.

  - moves:
      - { type: relate, pool: midnight, slot: 2, name: becoming the reef, dice: 3 }
      - { type: retry, slot: 4 }
    fiction: “He takes out his scalpel. ‘Lie down,’ he says. ‘I can do better.’”
    why: A burned Reaction may seed a related Action, so his stillness sinks into the SEA. Then he tries again rather than give up, with any entry that he likes.

  - moves:
      - { type: impose, item: Addict }
      - { type: bring, kind: liabilities, at: 0, brought: true }
    why: A retry has a price. Wren imposes a Liability worth the new entry, and brings it in at once. It is worth 2, but a stake stops at 5.

  - moves:
      - { type: roll, faces: [6, 3], assets: [], liabilities: [0] }
      - { type: divide, toSea: 2 }
      - { type: grant, item: Fuel }
    fiction: He does the operation again, properly, on the bar. He leaves the spare can on Wren's roof. “Anyone else would see Fuel. She sees a way to burn a letter.”
    why: The gamble pays five dice, and the success removes the Liability. Only one die beat the stake, so Wren's Asset is worth 1.

  - moves:
      - { type: go-on, left: 0 }
      - { type: frame, items: [Duelist, The Wall, Medicine], text: "", aim: seeks }
      - { type: choose, slot: 1 }
      - { type: call-slip }
    asks: Somebody got here first. What do they want for stepping aside?
    fiction: A Duelist sits on the Wall, juggling Osei's Medicine, and wants only a rematch. “He is furious,” says Osei's player. “So I draw first, and… oh.”
    why: That was the first person, in Midnight. The table calls the slip, and Osei must give up one die from anywhere on his sheet.

  - moves:
      - { type: slip, forfeit: { side: midnight, slot: null } }
    fiction: “The water pours out of the bottles, and lifts me off the Wall. I am underwater, and something very large is singing.”
    why: He pays from a pool, to keep his entries whole. Now he must say “I”. The duel will be waiting when he next comes back to Midnight.
