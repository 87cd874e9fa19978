# The questions after the Rival or a lover acts, and when a mask comes off.
# events.yaml says how a line is written.

# The Rival's act succeeds. The Rival may have no name yet, and is then "the Rival".
rival:
  goal:
    goal-door: "A door that was locked all evening stands ajar. What has {rival} taken from behind it?"
    goal-study: "The host comes out of the study looking ten years older. What has {rival} been promised?"
    goal-ribbon: "The Gift has been moved, and is tied with a different ribbon. What has {rival} added?"
    goal-unwell: "The one guest who might have stood up to {rival} has been put to bed, unwell. Who is it?"
  embarrassment:
    shame-toast: "{Rival} has arranged a toast to your greatest failure. How is it worded?"
    shame-verses: "Thanks to {rival}, some verses of yours are being read aloud by the fire. To whom did you write them?"
    shame-bill: "A footman brings your unpaid bill on a silver tray, with the compliments of {rival}. Who offers to settle it?"
    shame-charades: "{Rival} has chosen the subject of the charades, and it is you. Which scene from your life is acted?"
  seduction:
    seduce-laugh: "You hear {lover} laugh, a real laugh, for the first time tonight. What has {rival} said?"
    seduce-offer: "{Rival} offers {lover} the one thing that you cannot. What is it?"
    seduce-truth: "{Rival} tells {lover} the truth about you, and tells it kindly. Which truth?"
    seduce-flower: "Somebody whose good opinion you will need is wearing a flower from {rival}. What does it promise?"
    seduce-first: "The one guest whom you cannot stop watching is dancing with {rival}, for the third time. What do you glimpse through the crowd?"
  discovery:
    learn-grille: "The alcove where you spoke so freely has a grille in it. What has {rival} heard?"
    learn-fire: "Somebody cries “Fire!”, and {rival} watches to see where you look first. Where is it?"
    learn-coachman: "Your coachman has been drinking all night at {rival}'s expense. What does he know?"
    learn-praise: "{Other} meant only to praise you. What has {rival} made of it?"
  ally:
    ally-servant: "The servant who has been so helpful all night is in the pay of {rival}. What has passed through those hands?"
    ally-warrant: "{Rival} has had a warrant for weeks, with the name left blank. Who is carrying it?"
    ally-cases: "The musicians were hired by {rival}, and their cases are too heavy. What is in them?"
    ally-eye: "{Other} will not meet your eye. What hold does {rival} have?"
  trap:
    trap-drawer: "{Rival} sees to it that you are found alone with a forced drawer. Who finds you?"
    trap-balcony: "The balcony door locks behind you. What has {rival} arranged for you to watch through the glass?"
    trap-search: "At {rival}'s suggestion, the guests are to be searched. What must you be rid of?"
    trap-knife: "In the crush, a friend of {rival}'s presses a knife into your hand, and it is wet. Who is missing?"

# The Rival is the Lover, and so the one seduced is you.
seducingYou:
  you-remembers: "{Rival} remembers something that you said once, and never thought was heard. What was it?"
  you-weapon: "{Rival} puts a weapon in your hand, and turns away. What is being wagered?"
  you-two: "Knowing what you know, you are offered a way out for two. How does {rival} make it sound?"

# The Rival's act is stopped.
stopped:
  stopped-how: "{Rival} had thought of everything but one. What was it?"
  stopped-trace: "{Rival} withdraws in haste, and leaves something behind. What does it tell you?"
  stopped-debt: "It took a word from an unexpected quarter to stop {rival}. Whom do you owe?"
  stopped-note: "A footman brings you {rival}'s congratulations, on a card. What is written on the back?"
  stopped-if: "Another minute, and {rival} would have had it. What would you have lost?"
  stopped-temper: "{Rival} is not used to being crossed. Who is made to suffer for it?"

# A lover acts. {someone} is that lover.
lover:
  forYou:
    for-lie: "{Someone} lies for you, beautifully. What is the lie?"
    for-unasked: "You never asked, and {someone} has done it anyway. How do you find out?"
    for-risk: "{Someone} has just risked something that {they} cannot afford to lose. What is it?"
    for-thanks: "{Someone} will not be thanked. What will {they} accept?"
  againstYou:
    against-love: "{Someone} did it for your sake, and it could hardly have done more harm. What did {they} think would happen?"
    against-question: "{Someone} was asked one harmless question, and answered it. What was the question?"
    against-sorry: "{Someone} comes to tell you before anyone else can. How far does the confession get?"
    against-choice: "{Someone} had to fail either you or somebody else. Who was the other?"
    against-pique: "It was a moment's pique, and {someone} would give anything to have it back. What provoked it?"

# The Lover is met.
meeting:
  meet-first: "What is the first thing about {lover} that the mask cannot hide?"
  meet-words: "Of all the things that {lover} might have said first, why that one?"
  meet-danger: "Everyone has warned you about {lover}. What did they all leave out?"
  meet-room: "There are three hundred people in this room, and then there is {lover}. What are you in the middle of?"

# You were in a lover's power, and no mask slipped. {someone} is that lover.
maskHolds:
  holds-mercy: "{Someone} could ruin you now with a word. What is said in its place?"
  holds-trade: "You are wholly in {someone}'s hands. What did {they} put into yours, to make it even?"
  holds-doubt: "No blow falls. What is it about {someone} that you still cannot account for?"

# The Rival is revealed before midnight.
unmasking:
  unmask-signs: "It was {rival} all along. What should have told you?"
  unmask-voice: "{Rival} stops pretending, and even the voice is different. What is the first thing that it says?"
  unmask-kindness: "So it is {rival}. Which kindness do you now have to think about again?"

# A lover who had you in their power is the Rival, and hurts you.
betrayal:
  betray-where: "You showed {rival} exactly where it would hurt. How is the knowledge used?"
  betray-gently: "{Rival} does it gently, without letting go of your hand. What is done?"
  betray-true: "“Not all of it was a lie,” says {rival}, afterwards. Which part do you have to live with?"
