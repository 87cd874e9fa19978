# The question that opens an hour, by its event. {someone} is the person who brings the event about.
# `early` is for hours one and two, and `late` for three to five.
# Each line is `id: question`. Saved games hold the id, so reword freely and keep it.
# {someone} and {they}, {them} and {their} are one person; {lover}, {rival} and {other} (a guest) are
# the rest. Write {Someone} to open a sentence. docs/six-hours.md has more.

secret:
  early:
    secret-known: "{Someone} assumes that you have heard already, and starts in the middle. What do you piece together?"
    secret-gossip: "{Someone} tells you a delicious story about a stranger, and the stranger is you. Which detail is wrong?"
    secret-glove: "{Someone} says nothing at all, and turns back the cuff of one glove. What do you see?"
    secret-wrong-mask: "{Someone} has mistaken your mask for another. What are you told before the mistake is noticed?"
  late:
    secret-one-guest: "One guest will not leave this house alive, and {someone} knows which. How did {they} find out?"
    secret-gift: "{Someone} has seen inside the Gift, and has been drinking ever since. What slips out?"
    secret-shameful: "What {someone} tells you makes your errand easier, and far more shameful. What is it?"
    secret-invitation: "{Someone} knows who put your name on the guest list. What were you invited here to be?"
    secret-winter: "{Someone} knows where {lover} spent last winter. Who else was there?"

recognition:
  early:
    knows-habit: "{Someone} needs only one look, mask or no mask. What small habit gave you away?"
    knows-loudly: "{Someone} is delighted to see you, and says so loudly. Who turns to look?"
    knows-place: "You and {someone} last met in a place that neither of you can admit to. Where was it?"
    knows-kind: "{Someone} remembers you as kind. What did you do, all those years ago, to deserve it?"
  late:
    knows-buried: "{Someone} has been working it out all evening, and now calls you by a name that you buried. Who gave it to you?"
    knows-half: "{Someone} knows exactly why you came, and wants half. What would half be?"
    knows-promise: "{Someone} has brought along a promise in your handwriting, and it falls due at twelve. What does it say?"
    knows-that-night: "{Someone} has finally placed you: {they} saw you leave a certain house on a certain night. What were you carrying?"

whisper:
  early:
    whisper-laugh: "“Laugh,” whispers {someone}, “as if I had said something wicked.” Who is watching?"
    whisper-room: "{Someone} breathes a room and a time, and is gone. What is that room known for?"
    whisper-password: "{Someone} murmurs half of a password, and waits. What do you try?"
    whisper-servants: "“Count the servants,” says {someone}, behind a fan. What is wrong with the one too many?"
  late:
    whisper-glass: "“Do not drink that,” says {someone}, hardly moving {their} lips. Who handed you the glass?"
    whisper-letter: "{Someone} recites the last line of a letter that should be ashes. How does it go?"
    whisper-out: "“I can get you out,” whispers {someone}, “but only now.” What is there to stay for?"
    whisper-bleeding: "{Someone} is bleeding under that costume, and asks very softly for your arm. Where must {they} be taken?"
    whisper-hands: "“Look at {other}'s hands,” whispers {someone}. What is on them?"

liberties:
  early:
    liberty-mask: "{Someone} lifts the edge of your mask with one finger. What did {they} hope to find?"
    liberty-pocket: "{Someone} brushes past, and your pocket is heavier than it was. What is in it?"
    liberty-mimic: "{Someone} does your voice for the company, cruelly well. What does the mimicry give away?"
    liberty-jewel: "{Someone} unpins a jewel from your costume, and wears it away. Who was meant to know you by it?"
  late:
    liberty-key: "{Someone} steers you into a side room, and turns the key. What cannot wait?"
    liberty-duel: "{Someone} has accepted a challenge on your behalf. Whom are you to meet, and over what?"
    liberty-carriage: "{Someone} has sent your carriage home. What is offered in its place?"
    liberty-note: "{Someone} has signed your name to a note. Who is on the stairs this moment, because of it?"
    liberty-wrist: "{Someone} kisses the inside of your wrist, in full view of {lover}. What is the message, and for which of you?"

threat:
  early:
    threat-already: "What does {someone} think you have already done?"
    threat-compliment: "{Someone} pays you a compliment, and only you can hear the blade in it. How is it worded?"
    threat-one-word: "{Someone} could have you shown the door with a single word. What is the word?"
    threat-convenient: "{Someone} threatens to do the very thing that you need done. What is it?"
  late:
    threat-shaking: "{Someone} delivers the threat word for word, and is shaking. Who is making {them} say it?"
    threat-home: "{Someone} describes your home, room by room. Who is asleep there?"
    threat-sample: "{Someone} has carried out a little of it already, as a sample. What do you find?"
    threat-page: "{Someone} shows you one page, and keeps a thumb over the signature. What will the rest cost?"
    threat-stay-away: "“Stay away from {lover},” says {someone}, and it sounds almost like mercy. What happened to the last one?"

dance:
  early:
    dance-badly: "{Someone} dances badly, and on purpose. Where are you being steered?"
    dance-shunned: "Nobody has danced with {someone} all season. What does everyone else know?"
    dance-hand: "{Someone} holds out a hand that you have held before, in the dark. When?"
    dance-reach: "At every turn of the waltz, {someone} brings you within reach of what you came for. What is in the way?"
  late:
    dance-cold: "There is something hard and cold under {someone}'s sash. Whom is it for?"
    dance-alibi: "{Someone} needs to be seen with you for exactly five minutes. What is happening upstairs?"
    dance-weeping: "{Someone} is weeping behind the mask, and never misses a step. What did {they} agree to?"
    dance-last: "“My last dance,” says {someone}, and leads you out where you cannot be overheard. What must be said before the music stops?"
