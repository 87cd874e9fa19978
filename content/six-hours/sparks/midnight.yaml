# The last scene, the Gift and the fates. events.yaml says how a line is written.

# The Rival strikes. {someone} is the Rival.
strike:
  strike-holds-up: "As the last bell fades, {someone} holds something up for the whole room to see. What is it, and why is it the end of you?"
  strike-speech: "{Someone} has been rehearsing this for years, and the orchestra has been paid to stop. What does the room hear?"
  strike-doors: "Every door closes at once, and {someone} is the only one who does not turn to look. What has the whole night been for?"
  strike-hand: "{Someone} crosses the floor, and stops beside {lover}. What are you made to choose between?"
  strike-quiet: "Under the noise of the bells, {someone} tells you quite quietly what is about to happen. What is it?"

# What still hangs comes due. A danger or an open question is shown above these.
dangerDue:
  due-now: "This has waited all night, and it will not wait for the Gift. How does it arrive?"
  due-weapon: "{Rival} knows about this. How is it used against you?"
  due-bare: "The masks are off, and this has a face at last. Whose?"
threadDue:
  due-answer: "There is no later left. What is the answer?"
  due-aloud: "Somebody answers this aloud, in front of everyone. Who, and in what words?"
  due-plain: "The answer has been in plain sight since seven o'clock. What is it?"
# The hero's secret.
secretDue:
  due-secret-out: "It is about to be said, by you or by {rival}. How does the room learn it?"
  due-secret-card: "This is the last card that you hold. What could it buy, if you turned it face up?"
  due-secret-known: "One person here has known this all along, and has said nothing. Who, and why?"

# A guest, at the last. {someone} is that guest.
guestDue:
  due-side: "The room is dividing, and {someone} is still in the middle of the floor. What decides {them}?"
  due-face: "{Someone} unmasks with the rest. What had you got wrong about {them}?"
  due-word: "One word from {someone} would change everything now. What will it take?"
  due-between: "{Someone} is standing between you and {rival}. What is in {their} hand?"

# The Lover, at the last.
loverDue:
  due-lover-face: "{Lover} unties the mask. What is in that face?"
  due-lover-ask: "There is time for {lover} to ask you one thing. What is it?"
  due-lover-step: "{Lover} takes one step, and the whole room sees in which direction. What has it cost?"

gift:
  gift-ribbon: "It has stood there all night, and now the ribbon is cut. What is the Gift?"
  gift-nearest: "Those who stand nearest see it first, and go quiet. What is the Gift?"
  gift-smaller: "It is much smaller than its box, and it settles everything. What is the Gift?"
  gift-card: "The host reads the card twice before lifting the lid. What is the Gift, and who sent it?"

# One question for each person at dawn. The answer stands beside their name on the story's last page.
fates:
  hero:
    livesAndWins: "You are alive, and you have what you came for. Where does the morning find you?"
    livesAndFails: "You walk out alive, without what you came for. What do you take away in its place?"
    diesAndWins: "It is done, and you did not live to see it. Who knows what they owe you?"
    diesAndFails: "You do not see the morning. What is found, when they come to sweep the floor?"
  rival:
    beaten: "The scheme is in pieces. What is the last that anyone sees of {rival}?"
    wins: "{Rival} has won. What is different in the city, a month from now?"
  lover:
    livesAndChoosesYou: "{Lover} lives, and has chosen you. What does that come to, by daylight?"
    livesAndLeaves: "{Lover} lives, and has not chosen you. What is kept from this night, and where?"
    diesAndChoosesYou: "{Lover} chose you, at the very last. In what words?"
    diesAndLeaves: "{Lover} is dead, and was never yours. Who comes to the grave?"
