# What a guest is after, and what they hide. Each has the question that brings it back in a later hour.
# {someone} is that guest. Saved games hold the wording of `text`.

# Each `text` follows the label “Wants”.
wants:
  want-gone:
    text: to be gone before the unmasking
    asks: "{Someone} meant to be gone before the unmasking, and is still here. What is keeping {them}?"
  want-answer:
    text: one honest answer
    asks: "{Someone} has come back for that one honest answer. What is the question?"
  want-host:
    text: to see the host humiliated
    asks: "{Someone} has found a way to humiliate the host, and it needs a second pair of hands. What is your part?"
  want-letter:
    text: a letter delivered, unread
    asks: "{Someone}'s letter is still undelivered, and its seal has come loose. Whose name is inside?"
  want-witness:
    text: a witness for what happens next
    asks: "{Someone} wanted a witness, and has chosen you. What are you brought to see?"
  want-flame:
    text: to dance once with an old flame
    asks: "{Someone} has had that one dance with an old flame. What was said that cannot be taken back?"
  want-debt:
    text: a debt forgiven by morning
    asks: "{Someone}'s debt falls due at dawn, and {they} may have found something to sell. What has it to do with you?"
  want-blame:
    text: someone else to take the blame
    asks: "{Someone} still needs somebody to take the blame, and has begun to be very nice to you. The blame for what?"
  want-gift:
    text: a look inside the Gift
    asks: "{Someone} has had {their} look inside the Gift. What are you begged to do before twelve?"
  want-mistaken:
    text: to be mistaken for you
    asks: "{Someone} has been mistaken for you at last. What was pressed into {their} hand?"
  want-blade:
    text: an excuse to draw a blade
    asks: "{Someone} has been looking all night for an excuse to draw. Who has just supplied one?"
  want-child:
    text: a child's name kept out of it
    asks: "The child's name has been spoken aloud, and {someone} has heard it. What will {they} do to unsay it?"
  want-stay:
    text: to be asked to stay
    asks: "{Someone} has called for {their} cloak, and is taking a long time over the clasp. What would make {them} stay?"
  want-buyer:
    text: a buyer, and quickly
    asks: "{Someone} has found a buyer, the worst one possible. What is changing hands?"
  want-wing:
    text: a way into the locked wing
    asks: "{Someone} has been into the locked wing, and has come back without {their} gloves. What is in there?"
  want-alibi:
    text: an alibi for the next hour
    asks: "{Someone} has been telling everyone that {they} spent the last hour with you. What happened in that hour?"
  want-warn:
    text: to warn you, without being seen to
    asks: "{Someone} has tried all evening to warn you without being seen to, and now gives up on not being seen. What is the warning?"
  want-ring:
    text: the return of a wedding ring
    asks: "{Someone} has spotted the wedding ring. On whose hand?"
  want-antidote:
    text: the antidote
    asks: "{Someone} has not found the antidote, and has had to sit down. Who has it?"
  want-sibling:
    text: to find a sibling under one of these masks
    asks: "{Someone} has found {their} lost sibling, and wishes {they} had not. Under which mask?"
  want-clocks:
    text: the clocks stopped, for ten minutes only
    asks: "The clocks have stopped, just as {someone} wished. What is done in those ten minutes?"

# Each `text` follows the label “Secret”.
secrets:
  hides-penniless:
    text: not a penny left
    asks: "{Someone} has not a penny left, and has just staked a fortune at cards. Whose money is it?"
  hides-married:
    text: married to someone in this room
    asks: "{Someone} is married to somebody in this room, and one careless gesture shows you to whom. What is the gesture?"
  hides-pistol:
    text: a loaded pistol, and no plan
    asks: "{Someone} came with a loaded pistol and no plan. Who has given {them} a plan?"
  hides-letters:
    text: wrote the anonymous letters
    asks: "{Someone} wrote the anonymous letters, and has one left. What does it say about you?"
  hides-watcher:
    text: paid to watch you
    asks: "{Someone} is paid to watch you, and shows you the report before it goes. What has been left out?"
  hides-month:
    text: a month to live
    asks: "With a month to live, {someone} can afford to do what nobody else here dares. What is it?"
  hides-costume:
    text: wearing a dead guest's costume
    asks: "{Someone} is wearing a dead guest's costume, and has only now looked in the pockets. What was there?"
  hides-host:
    text: twenty years in love with the host
    asks: "After twenty years, {someone} has told the host. What was the answer?"
  hides-fire:
    text: set the fire at the old theater
    asks: "{Someone}, who burned the old theater, is looking thoughtfully at the curtains. What would a fire hide tonight?"
  hides-read:
    text: cannot read
    asks: "{Someone} cannot read, and trusts you to say what is in this note. What does it say, and what do you tell {them}?"
  hides-heir:
    text: the true heir, and dreading it
    asks: "Somebody has found out that {someone} is the true heir. Who is suddenly at {their} elbow?"
  hides-hang:
    text: let another hang
    asks: "{Someone} once let another hang, and the widow has just been announced. What are you asked to do?"
  hides-servant:
    text: a servant in a master's mask
    asks: "{Someone} is a servant in a master's mask. Where is the master?"
  hides-forged:
    text: forged two invitations, and one is yours
    asks: "The invitations are being checked, and {someone} forged both {their} own and yours. Why did {they} want you here?"
  hides-attic:
    text: living in the attics since the last ball
    asks: "{Someone} has lived in the attics for a year, and the floors are thin. What can {they} tell you?"
  hides-glass:
    text: swapped the jewels for glass years ago
    asks: "The jewels are to be valued tonight, and {someone} swapped them for glass years ago. What did the real ones buy?"
  hides-admirer:
    text: saw what you did, and admired it
    asks: "{Someone} saw what you did, admired it, and has now tried the same. How badly has it gone?"
  hides-enemy:
    text: owes everything to your enemy
    asks: "{Someone} owes everything to your enemy, who has just asked for a little of it back. What is the errand?"
  hides-maze:
    text: buried something in the maze
    asks: "There is a lantern in the maze, just where {someone} did {their} digging. What has been found?"
  hides-sober:
    text: sober, and listening
    asks: "{Someone} has been pouring {their} wine into the ferns all night, and listening. What is the best thing that {they} heard?"
  hides-wager:
    text: a fortune wagered on your failure
    asks: "{Someone} has wagered a fortune on your failure, and is getting nervous. What are you offered to lose?"
  hides-carriage:
    text: a carriage waiting, with the lamps out
    asks: "{Someone} has a carriage waiting with the lamps out, and one seat to spare. What is the fare?"
