# What is asked on arrival, between the hours, and when the player taps Spark for a twist.
# events.yaml says how a line is written.

# Before the first event, at a first ball and at a sequel.
arrival:
  arrive-stairs: "The carriage has gone, and the doors are open. What do you notice first?"
  arrive-mask: "You stop on the steps to tie your mask. How did you come by it?"
  arrive-promise: "Somebody begged you not to come tonight. What did you tell them?"
  arrive-carry: "You have brought one thing that no guest should be carrying. What is it?"
sequel:
  sequel-year: "It is a year to the night. What has the year done to you?"
  sequel-told: "They still talk about the last ball. What do they get wrong?"
  sequel-card: "The invitation came in a hand that you knew. Why did you not burn it?"

# The night itself, hour by hour: from arrival and flirtation to threat.
hours:
  one:
    one-announced: "The footman at the top of the stairs asks what name he should announce. What do you tell him?"
    one-house: "You have been in this house once before, and not by the front door. What has changed?"
    one-table: "The Gift stands on a table of its own, and the crowd leaves a space around it. What are people guessing?"
    one-twin: "Another guest has come in a mask exactly like yours. What are they doing in it?"
  two:
    two-card: "There is a name on your dance card that you did not write. Whose?"
    two-supper: "Someone has changed the places at supper. Beside whom do you find yourself?"
    two-forfeits: "A game of forfeits has begun in the drawing room, and the bottle stops at you. What is demanded?"
    two-lanterns: "The lanterns are lit in the maze, and couples are going in. Who comes out alone?"
  three:
    three-chair: "The guest of honor's chair is still empty, and now it has been taken away. What is the host telling people?"
    three-machine: "Under the music, something large has begun to tick. Where is it loudest?"
    three-fountain: "A mask is floating in the fountain. When did you last see it worn?"
  four:
    four-gates: "The gates have been locked, for the guests' own safety. Who has the key?"
    four-servants: "The servants are leaving, by ones and twos, with their coats on. What have they been told?"
    four-serpent: "The glass case in the conservatory is open, and the serpent is not in it. Who is not surprised?"
  five:
    five-candles: "Nobody is replacing the candles. What can be done in this light that could not be done before?"
    five-letter: "There is ink in the library, and time for five lines. To whom do you write, in case?"
    five-door: "One door is still unwatched, and beyond it is the road. What would you be leaving?"

# The ball remembers. Each of these is about somebody or something already met.

# A danger that was held back. It is shown above the question, and an answer brings it in.
danger:
  danger-saved: "This has not gone away. Who has been saving it for the right moment?"
  danger-grown: "This has been going from room to room without you. What has it grown into?"
  danger-worst: "There could be no worse time for this to catch up with you. What does it interrupt?"
  danger-tap: "There is a touch on your shoulder, and it is about this. Who has come?"
  danger-price: "For a consideration, you are told, this could still be forgotten. Who tells you so, and what is the consideration?"
  danger-innocent: "This lands at last, and not on you alone. Who else is standing too close?"

# A question that was left open. It is shown above this one.
thread:
  thread-overheard: "Two servants are arguing about this very thing, behind a screen. What does the younger one swear to?"
  thread-wrong: "You are handed an answer to this, and it is much too neat. Who wants you to believe it?"
  thread-else: "Somebody else has been asking the same question, and has stopped. What happened to them?"
  thread-child: "A child who should be in bed has been watching through the banisters, and knows something about this. What did the child see?"
  thread-object: "Half of the answer is lying on the back stairs, where it was dropped. What is it?"

# A lover whom you rebuffed, disappointed or gave up. {someone} is that lover.
slighted:
  slight-gaiety: "{Someone} has not forgotten, and is being very merry about it. On whose arm?"
  slight-returned: "A footman returns something of yours, from {someone}, with no message. What is it?"
  slight-chance: "{Someone} offers you one chance to explain, and looks at the clock. What do you say?"
  slight-comfort: "{Someone} has been telling a sympathetic stranger all about you. What has the stranger learned?"

lover:
  lover-alone: "You come upon {lover} alone, and for a moment you are not noticed. What do you see?"
  lover-favor: "{Lover} asks a favor, and asks you not to ask why. What is it?"
  lover-dangerous: "You have been told that {lover} is dangerous. How do you now find out that it is true?"
  lover-tomorrow: "“And tomorrow?” says {lover}. What is the honest answer, and what is yours?"
  lover-way: "What you came for and what {lover} needs turn out to lie behind the same door. Why can you not both have it?"
  lover-lie: "You catch {lover} in a small and needless lie. What is it covering?"

# The Rival, once revealed.
rival:
  rival-terms: "{Rival} brings you a glass, and offers terms. What are they?"
  rival-once: "There was a time when you and {rival} might have been friends. What does tonight bring back?"
  rival-afraid: "For one instant, {rival} looks frightened. Of whom?"
  rival-right: "{Rival} says one thing about you that is perfectly just. What is it?"

# Any guest. wants.yaml has the questions that belong to one want or one secret.
guest:
  guest-changed: "{Someone} is back, in a different mask, and hoping not to be known. What has happened since you spoke?"
  guest-owed: "{Someone} has decided that you owe {them} something. How is the bill presented?"
  guest-together: "{Someone} and {other} stop talking as you come near. What was the last word that you caught?"
  guest-side: "{Someone} has had all evening to choose a side. How do you learn which?"
  guest-keeping: "{Someone} asks you to keep something until morning, in case. What is it?"
  guest-missing: "Nobody has seen {someone} for half an hour. Where do you find {them}?"

# The hero's goal, which is shown above the question.
errand:
  errand-another: "Somebody else came here tonight for the very same thing. How do you find out?"
  errand-innocent: "You meet the person who will be hurt most if you succeed, and they are kind to you. Who is it?"
  errand-offer: "A guest whom you despise offers to do this for you, tonight, and easily. What is wanted in return?"
  errand-reminder: "A note is folded into your napkin, from the one who is counting on you. What does it say?"
  errand-moved: "What you were told about this before you came was true until an hour ago. What has changed?"

# The hero's secret, once written. It is shown above the question.
ownSecret:
  own-remark: "A remark at the card table comes much too close to this. Who made it, and how do they look at you after?"
  own-proof: "There is one proof of this in all the world, and it is in this house. Where?"
  own-tell: "There comes a moment when it would be easy to say this aloud. To whom?"
