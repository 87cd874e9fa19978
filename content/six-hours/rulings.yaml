# Our rulings. A chapter shows one with <Ruling id="…" />, in the section that its “rule” names.

- id: reading-tables
  question: Roll on a list, or choose?
  answer: Roll on any list of six, or choose from it.
  detail: The masks have no heading in the original. We take them as one more such list.
  why: In the designer’s game, traits and mask were rolled. (That playthrough warns that the rules changed a little during it.)
  rule: hero#traits

- id: unopposed
  question: Opposed, or unopposed?
  answer: No opposition, no roll.
  detail: The text that we worked from forbids a roll when you are “opposed”. It should read “unopposed”.
  why: The designer’s PDF splits “un-opposed” over two lines, and the prefix was lost when the text was extracted.
  rule: rolling#when-to-roll

- id: good-and-bad-die
  question: Which half of a second danger is the good one?
  answer: A die of {DANGER_AVERTED} or more brings the first result; a lower one brings the second.
  detail: The original puts each second danger as a yes-or-no question, and says what follows from a no. We read the yes as the good die and the alternative as the bad one.
  why: In the designer’s game they were mostly read this way. (That playthrough warns that the rules changed a little during it.)
  rule: rolling#second-danger

- id: hinder-then-help
  question: Hindered and helped at once?
  answer: If both apply, hinder first, then help, once each.
  detail: Any swap comes after both.
  why: That is the order in which the original gives them.
  rule: rolling#hinder-and-help

- id: several-extra-dice
  question: How many extra dice on one roll?
  answer: One roll may take any number of Invocations.
  detail: It may take one or both of the hour’s progress dice as well.
  why: The original sets no limit, and one roll in the designer’s game used four Invocations and a progress die together. (That playthrough warns that the rules changed a little during it.)
  rule: extra-dice#invocations

- id: choosing-to-fail
  question: What is choosing to fail?
  answer: You choose to fail when a danger gets {DANGER_HAPPENS} or less while you save a {DANGER_AVERTED} or better for midnight.
  detail: The banked die may be left over or swapped out, so long as it comes from that roll. It counts once a roll at most, and at midnight too.
  why: A failure that the dice forced on you is no choice.
  rule: extra-dice#refreshing

- id: banked-faces
  question: What does a die show if it goes straight to a reserve?
  answer: A die that goes straight to a reserve is rolled first.
  detail: That goes for your dice and the Rival’s alike.
  why: So it was done in the designer’s game. (That playthrough warns that the rules changed a little during it.)
  rule: extra-dice#progress-dice

- id: true-swap
  question: Where does the swapped die go?
  answer: The die that you swap out goes into your reserve.
  detail: It is a true exchange, so the reserve stays the same size.
  why: So it was done in the designer’s game. (That playthrough warns that the rules changed a little during it.)
  rule: extra-dice#swap

- id: crossing-off
  question: Which result is crossed off?
  answer: Play an event again, and you cross off any open one that you like.
  detail: Play an open event, and it is that one you cross off.
  why: It takes {HOURS} crosses to make midnight.
  rule: hours#repeats

- id: sixth-hour
  question: Six hours, but five events?
  answer: You play {HOURS} full hours. Midnight is one last scene, with rolls but no event.
  detail: Each full hour closes with the Rival’s act and die. Midnight brings no Invocation for the turning hour, and earns the Rival no further die. The last hour’s limits on progress dice and on impressing the Lover run on through it. Dangers still held back come out before the Gift opens.
  why: The designer’s game has these scenes, and six dice for the Rival in all. (That playthrough warns that the rules changed a little during it.)
  rule: hours#midnight

- id: four-or-number
  question: Four, or the Number?
  answer: An ordinary lover needs {LOVER_BENEFITS} or more. The Lover needs the Number or more.
  detail: The Number has no ceiling, and above {HIGHEST_FACE} it cannot be rolled.
  other: For the Lover, either is enough.
  why: Otherwise every Number from {LOVER_BENEFITS} to {FIRST_NUMBER} would play alike.
  rule: lover#lovers-act

- id: rival-succeeds
  question: Does the Rival’s act succeed?
  answer: You say whether the act succeeds. If nobody opposed it, it does.
  detail: If you roll to oppose it, a full success stops it, a failure lets it through, and a partial success is yours to judge. A lover’s act that benefits the Rival may be counted as one.
  why: In the designer’s game the Rival got a die for an unopposed act. (That playthrough warns that the rules changed a little during it.)
  rule: rival#acts

- id: thwart-succeeds
  question: How well must a thwart succeed?
  answer: A thwart takes a goal die of {THWART_NEEDS} or more, and the new face stands even if it is higher.
  other: A {OTHER_THWART_NEEDS} or more is enough.
  why: A {PARTIAL_SUCCESS} or {BELOW_FULL_SUCCESS} is only a partial success.
  rule: rival#thwarting

- id: standing-dice
  question: What if a die cannot be negated?
  answer: Negate all you can. While one die stands, the Rival’s scheme cannot be stopped.
  detail: By default you pay with the cheapest dice that will do it. The other outcomes are still for sale.
  other: You may leave any of the Rival’s dice standing, and keep your own.
  why: The original is silent. In the designer’s game, leaving that outcome unwon is how the Rival won. (That playthrough warns that the rules changed a little during it.)
  rule: gift#negating

- id: winning-die
  question: Which die wins an outcome?
  answer: It takes a {GIFT_NEEDS} or more to win an outcome.
  other: It takes a {OTHER_GIFT_NEEDS} or more.
  why: The outcomes are phrased like dangers. In the designer’s game 5s and 6s won outcomes and 3s did not; no 4 was left over. (That playthrough warns that the rules changed a little during it.)
  rule: gift#outcomes

- id: missing-parts
  question: No Lover, no known Rival, or one person as both?
  answer: Whoever is missing from the story, every outcome is still at stake.
  detail: The Rival is revealed by midnight at the latest. A Lover who is the Rival, and does not choose you, chooses the scheme.
  why: The original is silent.
  rule: gift#outcomes

- id: what-is-winning
  question: What is it to win?
  answer: You lose if the Rival’s scheme succeeds. Otherwise the Rival is beaten, which may not be a win.
  detail: The ending says what it cost. Whether a night that kills you, or leaves your goal undone, was a victory is for you to judge.
  why: The original gives a way to lose and none to win, and it makes your goal a matter of ruin.
  rule: gift#winning

- id: what-is-the-gift
  question: What is the Gift, in the story?
  answer: The Gift is whatever you find it to be.
  detail: It is opened at midnight, in front of everyone, and it settles the night.
  why: The original names it and never describes it.
  rule: gift#the-gift
