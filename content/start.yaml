# The scene that a newcomer plays at /start/. The page's title, and the questions under the scene,
# are in start.mdx. Use no word here that a newcomer would have to look up.

# The thief’s name, for a reader who goes on into a game.
hero: Reynard

# On paper and with JavaScript off, the choices are made for the reader, each after these words.
suppose: "Suppose that you choose this:"

scene:
  title: You are someone else
  text: You are a thief in a fox’s mask, at a ball. The Duchess has a letter that would hang your sister. It is folded into her left glove, and she is walking this way.
  ask: What do you try?

risk:
  title: It might not work
  text: Nobody knows what happens yet, so the dice will decide. Roll one for what you want, and one for each thing that you fear.
  want: You want
  fear: You fear
  button: Roll three dice

dice:
  title: Two good dice, one bad
  text: High is good. We loaded these, just this once, so that something has to go wrong. You get to choose what.
  ask: Which one gets the 2?

answer:
  title: Now you tell it
  placeholder: Make it up. The first thing that you think of is right, and a few words will do.
  button: That is what happens
  skip: I said it aloud

end:
  title: That was role-playing
  text: You chose, the dice made trouble, and you made up the rest. A whole game is more of the same.
  ask: Alone, or with friends?
  alone: { label: Alone, text: "Stay at the ball as the thief, in Six Hours to Midnight." }
  friends: { label: With friends, text: "Dream a city and a sea together, in Midnight and SEA." }
  themes: Both games are for adults. They deal in desire, violence and addiction.
  again: Try the scene another way

# Each attempt has three stakes: what you want, then two things that you fear. One of them gets the
# bad die, and its question is asked. The other two get good dice.
attempts:
  - label: Ask her to dance
    stakes:
      - label: to steal the letter
        good: On the last turn of the waltz, the letter slides into your sleeve.
        bad: On the last turn of the waltz you reach into her glove, and it is empty.
        question: Who has the letter now?
      - label: that she suspects you
        good: The Duchess notices nothing.
        bad: But the Duchess smiles, and does not let go of your wrist.
        question: What does she whisper to you?
      - label: that your mask slips
        good: Your mask stays on.
        bad: But your mask slips, and across the room somebody drops a glass.
        question: Who has recognized you?
  - label: Tell her a lie
    stakes:
      - label: to be handed the letter
        good: You say that the judge has sent you for the letter, and she peels off her glove.
        bad: You say that the judge has sent you for the letter. “How odd,” she says. “Here he comes.”
        question: What do you say to the judge?
      - label: that she asks a price
        good: She asks nothing of you.
        bad: But she leans close. She wants a favour, and she wants it tonight.
        question: What does she want you to do?
      - label: that someone overhears
        good: Nobody else has heard a word.
        bad: But somebody behind a pillar has heard every word.
        question: Who is it? Pick the worst person that it could be.
  - label: Put out the lights
    stakes:
      - label: to snatch the letter
        good: The room goes black. You find the glove, and then the letter.
        bad: The room goes black, and you rob the wrong person.
        question: What have you stolen instead?
      - label: that someone is hurt
        good: There are screams, but nobody is hurt.
        bad: But when a lamp is lit, somebody is lying at your feet.
        question: Who is it?
      - label: that you leave a clue
        good: You leave no trace.
        bad: But when a lamp is lit, the Duchess is holding something of yours.
        question: What did you drop?
