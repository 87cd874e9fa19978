# Our questions for a Navigator who is setting a scene. The game itself has only the lists.
# Each is shown under one Person, one Place and one Thing, and must work with any three, and with
# any need or fear. Those under `seeks` go with what the character needs or wants, and those under
# `shuns` with what is avoided or not wanted.
# {name} is the Voyager's character. Name no list item, because a table may have struck it.
# Keep each under 100 letters. Saved games store the id: reword freely, but do not reuse an id.

midnight:
  seeks:
    - id: got-here-first
      text: Somebody got here first. What do they want for stepping aside?
    - id: price-went-up
      text: The price was agreed last week. Why has it just gone up?
    - id: mistaken
      text: "{name} has been mistaken for someone else. What is that person expected to do?"
    - id: one-small-job
      text: It can be had tonight, for one small job. Who gets hurt if the job goes well?
    - id: needs-it-more
      text: Somebody else needs it more. How can {name} tell, just by looking?
    - id: lights-fail
      text: The deal is nearly done when the power fails. What is missing when it comes back?
    - id: last-time
      text: These two have met before. What did {name} do that has to be put right first?
    - id: ten-minutes
      text: In ten minutes the chance will be gone for good. What is counting down?
    - id: plain-sight
      text: It is in plain sight, and nobody dares go near. What happened to the last who tried?
    - id: only-one-knows
      text: Only one person knows the way, and they have stopped talking. What frightened them?
    - id: the-bet
      text: There is a game going on, and a chair is free. What must {name} put on the table?
    - id: too-easy
      text: The door is open and the tea is still warm. Why is this so easy?
    - id: the-queue
      text: The whole street has been waiting since dusk. How is it decided who gets a turn?
    - id: wrong-night
      text: "{name} has come to ask a favour on the worst possible night. What is being interrupted?"
    - id: about-to-destroy
      text: Somebody is about to ruin everything, for a good reason. What is the reason?
    - id: take-me-too
      text: “I can help you,” they say, “but you take me with you.” What are they running from?
    - id: a-fake
      text: What {name} was promised is a fake, and a good one. Who has the real thing?
    - id: name-a-friend
      text: All they ask is the address of one of {name}'s friends. Why do they want it?
  shuns:
    - id: one-way-out
      text: There is one way out, and somebody is standing in it. Why are they smiling?
    - id: sold
      text: Someone has sold {name} out, and is sorry already. How long is there left?
    - id: kept-talking
      text: "{name} is being kept talking. What gives the game away?"
    - id: called-by-name
      text: A voice calls {name}'s name across the crowd. Who else turns round?
    - id: cry-for-help
      text: "{name} could slip away now, but someone is calling for help. What has happened to them?"
    - id: wakes-up
      text: "{name} wakes up here, with no memory of arriving. What has already been arranged?"
    - id: checkpoint
      text: Everyone is being stopped and searched. What must they not find on {name}?
    - id: hiding-place
      text: This was the last safe place. What is the first sign that it is not?
    - id: kindness
      text: Somebody means it as a lovely surprise. What have they done?
    - id: old-promise
      text: "{name} once signed something without reading it. What falls due tonight?"
    - id: the-picture
      text: There is a picture, and {name} is in it. What will it take to keep it quiet?
    - id: shut-in
      text: The shutters come down, with {name} on the wrong side. What else is in here?
    - id: in-my-place
      text: They have caught the wrong person. What happens if {name} says nothing?
    - id: shortcut
      text: Every street but one is closed tonight. Where is {name} being herded?
    - id: planted
      text: Something has been slipped into {name}'s pocket. Who is coming to collect?
    - id: footsteps
      text: The footsteps stop whenever {name} stops. What does the next streetlight show?
    - id: an-invitation
      text: The invitation is very polite. What became of the last guest who said no?
    - id: sirens
      text: Sirens, three streets off, and closing. Why can {name} not simply run?

sea:
  seeks:
    - id: tide-draws-back
      text: The tide draws back further than it ever has. What lies bare, and who else is running?
    - id: wears-the-face
      text: Someone here is wearing {name}'s face. What are they about to be given?
    - id: one-memory
      text: The toll is one memory, and they get to choose. Which one are they reaching for?
    - id: sleeper
      text: The way lies through a sleeper's dream. What will end if they wake?
    - id: sinking
      text: It is sinking, slowly, just out of reach. What is rising to meet it?
    - id: true-answer
      text: The water parts only for a true answer. What is {name} asked?
    - id: the-trial
      text: A court of the drowned will decide who deserves it. Who speaks against {name}?
    - id: already-given
      text: They swear that they gave it to {name} a hundred years ago. What proof do they hold up?
    - id: reflection
      text: It exists only in the reflection. What is different on that side?
    - id: the-song
      text: Everything here holds together while the song lasts. Why is the singer faltering?
    - id: wedding
      text: There is a wedding under the waves, and a place is laid for {name}. As what?
    - id: two-halves
      text: It has been cut in two, and each half is calling. Who will not let theirs go?
    - id: backwards
      text: Time runs backwards in this current. What must {name} undo to arrive?
    - id: forbidden
      text: It may be had for the asking, but nobody here may speak. What enforces the hush?
    - id: swallowed
      text: Something vast has swallowed the way there. What is life like inside it?
    - id: take-my-place
      text: “It is yours,” they say, “if you take my place a while.” What is their task?
    - id: the-race
      text: The moon is lowered on a chain, once in an age. Who else means to climb?
    - id: not-ripe
      text: It is growing here, but is not yet ripe. What does it feed on?
  shuns:
    - id: the-feast
      text: A feast is held in {name}'s honour. What is under the last dish?
    - id: foretold
      text: It has been foretold, and the signs are coming true in order. Which is the last but one?
    - id: every-current
      text: Every current leads back here. What is worse each time round?
    - id: kind-offer
      text: The gift is offered with real love. What happens to those who accept?
    - id: old-vow
      text: "{name} made a vow in another life. Who has crossed the whole SEA to see it kept?"
    - id: turning-to-glass
      text: The water is turning to glass, from the edges in. What is already caught?
    - id: the-name
      text: Someone has learned {name}'s true name, and begins to say it. What does the first sound do?
    - id: the-bell
      text: A bell rings far below, and everyone turns to look at {name}. What is the custom here?
    - id: a-thread
      text: A thread is tied to {name}'s ankle, and has just gone taut. Who is winding it in?
    - id: the-likeness
      text: They are carving {name}'s likeness, and it is nearly done. What changes with each cut?
    - id: one-must-stay
      text: Two came in, and the tide will take only one out. Why should it be the other?
    - id: beautiful
      text: It has never looked so beautiful. What makes {name} want to stop struggling?
    - id: leak
      text: Midnight is leaking in from above. What has drifted down that belongs to {name}?
    - id: the-shadow
      text: A shadow passes overhead, and goes on passing. What do the others do to hide?
    - id: coming-apart
      text: "{name} is coming apart, a little with each wave. Who is gathering the pieces?"
    - id: the-cure
      text: They are certain that {name} is ill, and they have the cure. How is it given?
    - id: the-lullaby
      text: Someone is singing a lullaby from {name}'s childhood. Which words have been changed?
    - id: the-crown
      text: The crowd has chosen {name}, and is bringing the crown. What became of the last to wear it?
