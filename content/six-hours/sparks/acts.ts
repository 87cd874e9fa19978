import type { Face } from "#rules/dice.ts";

/**
 * Questions and twists for each act. {someone} is the Rival, or the lover who acts.
 * The words in braces are filled from the cast: see docs/six-hours.md.
 */
export const ACT_SPARKS: Record<Face, string[]> = {
  // moves towards a goal
  1: [
    "A door that was locked all evening stands ajar. What has gone from behind it?",
    "{Other} signs something without reading it. What has {someone} gained?",
    "The seating for supper has been changed. Who is now beside whom?",
    "A rider leaves by the kitchen gate. What has {someone} sent for?",
    "The one guest who could object is put to bed, unwell. Who?",
    "{Someone} has bought up a debt. Whose, and what will be asked for it?",
    "The Gift has been moved, and tied with a different ribbon. What was added?",
    "The guards at the stair are not the ones who were there before. Whom will they let pass?",
    "{Someone} needed one thing from you, and you gave it without noticing. What?",
    "The host comes out of the study looking ten years older. What was agreed?",
    "Every clock in the house is now ten minutes fast. What will happen too soon?",
    "{Someone} reaches what you came for first, and leaves it there. What was taken instead?",
  ],
  // embarrasses you
  2: [
    "A toast is drunk to your greatest failure. How is it worded?",
    "Your verses are read aloud. To whom did you write them?",
    "A footman presents your unpaid bill, on a silver tray. Who offers to settle it?",
    "Wine goes down your front, and only one costume is spare. What is it?",
    "{Other} is told what you said in private. How true was it?",
    "A second guest arrives dressed exactly as you, and behaves abominably. Who is fooled?",
    "You are announced again, by a title that you lost. How did you lose it?",
    "The missing spoons are found in your cloak. Who laughs first?",
    "You are called on to sing, and the song is about you. Do you finish it?",
    "{Lover} is brought in just in time to see you at your worst. Doing what?",
    "The charades act out your last affair. Who plays you?",
    "{Someone} forgives you, warmly and in public. For what?",
  ],
  // seduces or impresses the Lover
  3: [
    "{Lover} is wearing a flower that you did not give. What does it promise?",
    "{Someone} offers {lover} the one thing you cannot. What is it?",
    "You hear {lover} laugh, a real laugh, for the first time tonight. At what?",
    "{Lover} is missing for the length of two dances. What is different afterwards?",
    "{Someone} tells {lover} the truth about you, and tells it kindly. Which truth?",
    "A debt that has hung over {lover} for years is paid. What is expected in return?",
    "{Someone} takes a wound that was meant for {lover}. Who arranged the attack?",
    "{Lover} repeats an opinion that you know is borrowed. What is it?",
    "{Lover} and {someone} have a past, and tonight there is a keepsake to prove it. What is it?",
    "{Someone} asks what {lover} wants, and listens. Why did you never ask?",
    "{Lover} has been given a key. To what?",
    "{Someone} weeps, and {lover} is the only one allowed to see. How much of it is real?",
  ],
  // learns something of use
  4: [
    "The blotter is gone from the desk where you wrote. What can be read on it?",
    "{Other} meant only to praise you. What was let slip?",
    "Your coachman has been drinking at someone else's expense. What does he know?",
    "A false alarm is raised, and you glance at what matters most. Where?",
    "The alcove where you spoke so freely has a grille in it. What did you say?",
    "Your note arrives with its seal still warm. What did it ask for?",
    "{Someone} now knows whom you would die for. Did you?",
    "Someone has been asking for your old nurse. What could she tell?",
    "{Lover} was asked one harmless question, and answered it. What was it?",
    "Your glove is returned with compliments. Where did you drop it?",
    "{Someone} has worked out how you mean to leave. What is your other way?",
    "You were told a lie, to see who would hear it next. Whom did you tell?",
  ],
  // reveals an ally or asset already in place
  5: [
    "{Other} will not meet your eye. Since when, and for how much?",
    "The servant who has been so helpful all night bows to someone else. What did you entrust?",
    "The musicians' cases are too heavy. What is in them?",
    "The house itself is mortgaged to {someone}. What can be ordered here?",
    "A warrant has been signed for weeks, with the name left blank. Who carries it?",
    "The mirror is a door. What has been done in front of it?",
    "Your invitation was sent by {someone}. What are you here to be?",
    "The physician has already written the certificate. What does it give as the cause?",
    "A relative of yours is upstairs, a very comfortable guest. Who?",
    "There is a copy. Of what?",
    "Six dominoes in the crowd turn their heads at once. What was the signal?",
    "{Lover} once made a promise, and {someone} has it in writing. What does it bind?",
  ],
  // puts you in a bad position
  6: [
    "You are found alone with a forced drawer. Who finds you?",
    "The balcony door locks behind you. What can you see through the glass?",
    "You are named to open the Gift. Why does everyone step back?",
    "You can clear yourself only by saying where {other} was. Where?",
    "Two people expect you at the same moment, at opposite ends of the house. Whom do you fail?",
    "A knife is pressed into your hand in the crush, and it is wet. Whose blood?",
    "The host asks you, as a friend, to find the thief. What have you taken?",
    "Your wine tasted of almonds. What is the price of the antidote?",
    "{Lover} asks you a direct question, in company. Why will neither answer do?",
    "The guests are to be searched, one by one. What must you be rid of?",
    "You win far too much at cards, from a deck that is then examined. Who dealt?",
    "You are offered all you came for, if {other} takes the fall. How long do you hesitate?",
  ],
};

/** When it is the Lover who seduces or impresses, the one seduced is you. */
export const SEDUCING_YOU = [
  "{Someone} remembers something you said once, and never thought was heard. What?",
  "{Someone} unmasks, for you alone. What had you not expected?",
  "You are offered a way out, for two. What would you have to leave undone?",
  "{Someone} ruins a man who slighted you, and never mentions it. How do you find out?",
  "{Someone} puts a weapon in your hand, and turns away. Why are you trusted?",
  "One dance becomes three. What do you miss meanwhile?",
  "{Someone} tells you the worst of it, unasked. Why does that make it harder?",
  "{Someone} lies for you, beautifully. What do you now owe?",
  "You are shown the one room where {someone} was ever happy. What is in it?",
  "{Someone} binds your hurt with a strip of priceless silk. Who notices it later?",
  "{Someone} guesses your secret, and stays. What do you let slip next?",
  "{Someone} asks you to say no. Do you?",
];
