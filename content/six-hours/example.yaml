# The worked example. Its moves are played through the rules, and one that breaks a rule stops the
# build. Reword any `asks`, `fiction` or `why` freely. `asks` is the site's question, and `fiction`
# the player's answer. With `fate`, the answer goes on the story's last page.

title: Violet Cachous
summary: A whole evening, from the first dance to the Gift, with the reason for every choice. Take over at any step.

hero:
  name: Odile
  pronouns: she/her
  reputation: Proper
  quality: Shrewd
  flaw: Arrogant
  circumstance: on someone's string
  mask: copper swirled fox
  goal: Get my brother's confession out of the Margrave's desk

beats:
  - moves: []
    asks: Somebody begged you not to come tonight. What did you tell them?
    fiction: I told Luc, through the grating, that I was only going to dance. He has confessed to forging the Margrave's seal, and in the morning the confession goes to the judges. Tonight it is upstairs, in a desk. My aunt paid for the gown, as she pays for everything.
    why: Four traits, a mask and a goal are all that a game needs. The Rival already holds one die, a 4. Odile holds none.

  # Hour one
  - moves:
      - { type: roll-event, face: 6 }
      - type: meet-lover
        lover:
          name: Teodor
          pronouns: he/him
          virtue: brilliant
          fault: jaded
          resistance: sworn
          heroResists: false
          mask: horned bone ram
          station: the Margrave's secretary
    asks: What is the first thing about Teodor that the mask cannot hide?
    fiction: Ink, on the second finger. The Margrave's secretary bows in a ram's mask too heavy for him, and asks for the waltz as if it were one more thing to be filed. The study key is on his watch chain.
    why: The event only says that someone wants a dance. The player makes that someone the Lover, and ties him to the goal.

  - moves:
      - type: roll
        goal: lift the key during the waltz
        danger: Teodor feels it go
        second: 3
        invocations: [3]
        progress: [move towards your goal]
        help: Shrewd
        faces: [6, 5, 4, 2, 1]
    fiction: They say that he cannot resist a wager. I bet him that he cannot waltz with his eyes shut.
    why: "Three stakes make three dice. The rumor is an Invocation, and going for the key earns a progress die: five in all. Extra dice are how a reserve gets built."

  - moves:
      - { type: reroll, face: 3 }
    why: Being Shrewd helps, so the lowest die is rerolled and the better face kept. It could not have got worse.

  - moves:
      - { type: place, stake: 0, die: 1 }
      - { type: place, stake: 1, die: 3 }
      - { type: place, stake: 2, die: 2 }
      - { type: hold, stake: 1, held: true }
    why: With 6, 5 and 4 she could have everything. But a 5 wins the goal as well as a 6 does, so she lets Teodor notice, on the 2, and keeps the 6 for midnight. That danger is held back.

  - moves:
      - { type: settle }
    asks: Nothing happens, and goes on not happening. What small thing is out of place?
    fiction: The key slides into my glove, warm from him. His hand stays at my waist a full bar after the music has stopped.
    why: The 6 and the 3 go to the reserve. She failed a danger while banking a high die, so an Invocation comes back.

  - moves:
      - { type: restore, invocation: 3 }
      - { type: impress }
      - { type: bank, trigger: rebuff the Lover, face: 5 }
    fiction: “Another?” he asks. “You peeked,” I say, and leave him standing there, awake for the first time in years.
    why: Impressing the Lover works once an hour, so she never skips it. Rebuffing him earns the second progress die, which she banks.

  - moves:
      - { type: rival-acts, act: 4, succeeds: true }
    asks: Somebody cries “Fire!”, and the Rival watches to see where you look first. Where is it?
    fiction: It is only a sleeve and a candle. But three hundred people look at the doors, and I look at the ceiling, where the study is. Up in the gallery, somebody lowers a pair of opera glasses.
    why: The Rival must act every hour, and needs no face yet. Nobody opposed this act, so it succeeds, and will earn a die as the hour turns.

  # Hour two
  - moves:
      - { type: end-hour, faces: [5] }
      - { type: write-invocation, text: the study key }
      - { type: roll-event, face: 3 }
      - type: keep-guest
        guest:
          name: Madame Sarrazin
          pronouns: she/her
          mask: feathery jeweled peacock
          station: who writes the scandal sheet
          want: one honest answer
          secret: ""
          lover: false
    asks: “Laugh,” whispers Madame Sarrazin, “as if I had said something wicked.” Who is watching?
    fiction: The footman at the foot of the stairs. I laugh; he looks politely away; she steers me past him like a chair on castors. “I have always wanted to see where a proper girl goes,” she says.
    why: Each new hour restores an Invocation or adds one, and she writes down the key. The site offered a guest with its question, and answering put her in the cast.

  - moves:
      - type: roll
        goal: shake her off and open the desk
        danger: she sees which door I take
        second: 2
        invocations: [6]
        progress: [move towards your goal]
        faces: [6, 4, 4, 2, 2]
      - { type: place, stake: 0, die: 1 }
      - { type: place, stake: 1, die: 3 }
      - { type: place, stake: 2, die: 2 }
      - { type: settle }
    asks: You come away with half. Which half?
    fiction: The desk. It opens like a lamb, and the pigeonhole marked with our name is empty. Someone has stood here before me, long enough to finish a sweet; the drawer smells of violets. When I come out, there is a peacock feather on the landing.
    why: A 4 is only part of the goal, and leaves the way open. She takes it, and lets the danger happen, because that sends the 6 to her reserve and makes a better story.

  - moves:
      - { type: restore, invocation: 6 }
      - { type: open-thread, text: "Who got to the desk first?" }
      - { type: bank, trigger: protect your secret, face: 3 }
      - { type: rival-acts, act: 2, succeeds: false }
    asks: It took a word from an unexpected quarter to stop the Rival. Whom do you owe?
    fiction: A note has reached the master of ceremonies, asking him to toast the families of the condemned. Teodor takes it out of his hand, corrects the spelling, and puts it in his own pocket.
    why: The player says whether an act succeeds. This one is stopped, so the Rival earns nothing. The open question is ours, and changes no die.

  # Hour three
  - moves:
      - { type: end-hour, faces: [] }
      - { type: decline }
      - { type: roll-event, face: 5 }
    asks: Madame Sarrazin shows you one page, and keeps a thumb over the signature. What will the rest cost?
    fiction: "It is tomorrow's sheet, still damp: *Forger's Sister Found Upstairs.* She does not want money. “I have met your brother,” she says. “He could not forge a horseshoe. Tell me who did, and I print the weather.”"
    why: By now the site's questions mostly return to people already met. The guest who saw too much in hour two makes the threat in hour three.

  - moves:
      - type: roll
        goal: buy her silence until midnight
        danger: I say more than I meant to
        second: 4
        invocations: [4]
        progress: [protect your secret]
        faces: [6, 5, 5, 4, 1]
      - { type: place, stake: 0, die: 1 }
      - { type: place, stake: 1, die: 4 }
      - { type: place, stake: 2, die: 3 }
      - { type: settle }
    asks: It took one sentence more than was wise. What was the sentence?
    fiction: I promise her a better story at twelve, and she agrees to wait. Then she says that it was clumsy work in any case, and I hear myself say, “It fooled the Treasury for two years.”
    why: Again she pays with a danger, and banks a 6 and a 5. Being Arrogant did not have to hinder the roll to show in the story.

  - moves:
      - { type: restore, invocation: 4 }
      - { type: bank, trigger: move towards your goal, face: 1 }
      - { type: rival-acts, act: 1, succeeds: true }
    asks: The host comes out of the study looking ten years older. What has the Rival been promised?
    fiction: Five minutes of his guests' attention, at midnight, before the Gift is opened. I hear him tell the conductor. He does not say for whom.
    why: A banked die is rolled, and can come up useless. The Rival succeeds, and will take a third die.

  # Hour four
  - moves:
      - { type: end-hour, faces: [6] }
      - { type: decline }
      - { type: bring-in, danger: 0 }
    asks: There is a touch on your shoulder, and it is about this. Who has come?
    fiction: “When you have quite finished with my key,” says Teodor. He felt it go. He has been three hours deciding what to do about it, and has brought two glasses of wine.
    why: A danger that was held back strikes when the player likes. The site brought it up between the hours, and this is a better moment than the waltz.

  - moves:
      - { type: roll-event, face: 1 }
      - { type: answer, question: secret, text: "I cut the seal myself. Luc confessed so that I would not have to." }
    fiction: I cut the seal myself. Luc confessed so that I would not have to.
    why: Someone reveals a secret, and the player decides that it is Odile. The hero's secret is one of three answers that are found in play.

  - moves:
      - { type: impress }
      - { type: bank, trigger: put yourself in a lover's power, face: 6 }
      - { type: unmask, suspect: { name: Teodor, pronouns: he/him, isLover: true }, face: 5 }
    asks: Teodor could ruin you now with a word. What is said in its place?
    fiction: “The left eagle,” he says. “You gave it a kinder face.” He has known since spring. He swore to the Margrave never to let a false paper leave this house, and he took down Luc's confession himself, and has not slept since.
    why: Putting herself in his power earns a die, at a risk. On a 1 or a 2 he would have been the Rival.

  - moves:
      - { type: aim, whose: lover, text: Keep his oath to the Margrave }
      - { type: bank, trigger: help a lover, face: 5 }
      - { type: rival-acts, act: 6, succeeds: false }
    asks: The Rival had thought of everything but one. What was it?
    fiction: That I might give a thing back. When the guards come, on a hint, to search my gloves, the key has been on its chain again for nearly a minute.
    why: The Gift will ask about the Lover's goal, so the player writes it down now that she knows it.

  # Hour five
  - moves:
      - { type: end-hour, faces: [] }
      - { type: decline }
      - { type: roll-event, face: 2 }
      - type: keep-guest
        guest:
          name: Aunt Severine
          pronouns: she/her
          mask: sleek bronze serpent
          station: who pays for everything
          want: ""
          secret: ""
          lover: false
    asks: Aunt Severine needs only one look, mask or no mask. What small habit gave you away?
    fiction: “You count under your breath when you are frightened, Odile. You did it at your father's funeral.” She was to be in the country tonight. She straightens my ribbon, opens a little enamel box, and offers me a violet cachou.
    why: The player changed the site's guest into someone whom the story already had. The sweets from hour two are paid off.

  - moves:
      - { type: bank, trigger: hinder the Rival, face: 3 }
      - { type: bank, trigger: move towards your goal, face: 2 }
      - { type: rival-acts, act: 3, succeeds: true }
    asks: The Rival offers Teodor the one thing that you cannot. What is it?
    fiction: A clean conscience. I watch him read a note by the window, twice. It says that he need only stand up at midnight and tell the truth about whose work the seal is. He does not look for me afterwards.
    why: The last hour. Both reserves are in the bar, and they are what midnight will be fought with.

  # Midnight
  - moves:
      - { type: end-hour, faces: [2] }
      - { type: aim, whose: rival, text: "Hang both heirs, and inherit" }
      - { type: reveal, guest: 1, rival: { name: Aunt Severine, pronouns: she/her, isLover: false } }
    asks: As the last bell fades, Aunt Severine holds something up for the whole room to see. What is it, and why is it the end of you?
    fiction: Luc's confession. She will read it out, and then she will ask the secretary whether it is true. If he says yes, my brother hangs. If he says no, we both do, and our father's house goes to his sister. She has paid for everything, all these years, as one does for a thing that one means to own.
    why: At midnight the Rival must have a face. Nothing was decided in advance; the player looks at who is in the story, and chooses the one who hurts most.

  - moves:
      - { type: close-thread, thread: 0 }
      - type: roll
        goal: snatch the confession before it is read
        danger: the whole room sees
        second: 5
        invocations: [6, 0]
        thwarting: true
        faces: [5, 4, 4, 3, 1]
      - { type: place, stake: 0, die: 0 }
      - { type: place, stake: 1, die: 3 }
      - { type: place, stake: 2, die: 1 }
    fiction: She is feeling for her spectacles. It is eleven steps, and I count them aloud.
    why: Invocations are worth nothing after this scene, so she spends two. The 5 goes on the goal, because a thwart needs a full success.

  - moves:
      - { type: settle }
      - { type: thwart, die: 2, face: 3 }
      - { type: decline }
    asks: It worked, and something is broken that was whole at seven o'clock. What would it take to mend?
    fiction: More than there is. The most proper young woman in the city has knocked her aunt into the orchestra and put a state paper in the burning punch. Madame Sarrazin is writing with both hands.
    why: She rerolls the Rival's 6, since it cannot get any worse. As a 3 it can be paid off with a die that would have bought nothing.

  - moves:
      - { type: open-gift }
    asks: The host reads the card twice before lifting the lid. What is the Gift, and who sent it?
    fiction: It is from his secretary. Inside is the false seal, and with it the list, in a tidy hand, of who was paid by every paper that it ever stamped. I only cut the thing. I never asked my aunt what she wanted it for.
    why: Each of the Rival's dice is negated by the cheapest die that meets it. Six dice of 4 or more are left, for seven outcomes. Something must be given up.

  - moves:
      - { type: claim-cheapest, outcome: 2 }
      - { type: claim-cheapest, outcome: 0 }
      - { type: claim-cheapest, outcome: 1 }
      - { type: claim-cheapest, outcome: 3 }
      - { type: claim-cheapest, outcome: 5 }
      - { type: claim-cheapest, outcome: 4 }
      - { type: end }
    fiction: Nobody asks who cut it. Teodor is sworn to let no false paper leave the house, and none does. But somebody must take the prisoner north, and watch her for as long as she lives, and he has asked for the post. He says that he could not keep his oath and look at me.
    why: She stops the Rival first, because leaving the scheme to succeed is the one way to lose. Then she saves herself, her brother and everything of Teodor's, except his love. Would you have?

  - moves: []
    fate: hero
    asks: You are alive, and you have what you came for. Where does the morning find you?
    fiction: At the prison gate, with Luc's coat over my arm. I am not received anywhere.
    why: Each fate invites a sentence, which stands beside that name on the story's last page.

  - moves: []
    fate: rival
    asks: The scheme is in pieces. What is the last that anyone sees of Aunt Severine?
    fiction: A gloved hand at the carriage window, letting fall an empty enamel box.
    why: The Rival is beaten, and that is all that the rules declare.

  - moves: []
    fate: lover
    asks: Teodor lives, and has not chosen you. What is kept from this night, and where?
    fiction: He writes once a year, on business. The wax always has one eagle with a kinder face.
    why: The story is finished. Take over here to read it as a friend would.
