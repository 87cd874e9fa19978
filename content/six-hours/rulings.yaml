- id: reading-tables
  order: 1
  question: Roll on a list, or choose?
  rule: hero#traits
  ruling: Either, for any list of six. The masks have no heading in the original; we take them as one more such list. The second dangers are yes-or-no questions there, and we read “yes” as the good die and the alternative as the bad one.
  why: The designer rolled for traits and mask, and mostly read the dangers this way.
- id: unopposed
  order: 2
  question: Opposed, or unopposed?
  rule: rolling#when-to-roll
  ruling: Unopposed. The text that we worked from forbids a roll when you are opposed, and that is an erratum.
  why: The designer’s PDF splits “un-opposed” over two lines, and the prefix was lost when the text was extracted.
- id: hinder-then-help
  order: 3
  question: Hindered and helped at once?
  rule: rolling#hinder-and-help
  ruling: Each applies once. Hinder first, then help, then make any swap.
  why: That is the order in which the original gives them.
- id: several-extra-dice
  order: 4
  question: How many extra dice on one roll?
  rule: extra-dice#invocations
  ruling: As many Invocations as you have, and one or both progress dice.
  why: The original sets no limit, and the designer once used four Invocations and a progress die together.
- id: choosing-to-fail
  order: 5
  question: What is choosing to fail?
  rule: extra-dice#refreshing
  ruling: Giving a danger a 1, 2 or 3 on a roll that sends a 4 or better to your reserve, left over or swapped out. It counts once a roll at most, and at midnight too.
  why: A failure that the dice forced on you is no choice.
- id: banked-faces
  order: 6
  question: What does a die show if it goes straight to a reserve?
  rule: extra-dice#progress-dice
  ruling: Roll it. That goes for your dice and the Rival’s alike.
  why: So it was done in the designer’s game.
- id: true-swap
  order: 7
  question: Where does the swapped die go?
  rule: extra-dice#swap
  ruling: Into your reserve. It is a true exchange.
  why: So it was done in the designer’s game.
- id: crossing-off
  order: 8
  question: Which result is crossed off?
  rule: hours#repeats
  ruling: Play an open event and you cross off that one. Play a crossed one again and you cross off any open event that you like.
  why: It takes five crosses to make midnight.
- id: sixth-hour
  order: 9
  question: Six hours, but five events?
  rule: hours#midnight
  ruling: You play five hours, each closing with the Rival’s act and die. Midnight is a last scene. It has rolls, but no event, no Invocation for the turning hour and no further die for the Rival. The fifth hour’s limits on progress dice and on impressing the Lover run on through it. Dangers still held back come out before the Gift opens.
  why: The designer’s game has these scenes, and six dice for the Rival in all.
- id: four-or-number
  order: 10
  question: Four, or the Number?
  rule: lover#lovers-act
  ruling: An ordinary lover needs 4 or more. The Lover needs the Number or more. The Number has no ceiling, and at 7 or above it cannot be rolled.
  other: for the Lover, either is enough.
  why: Otherwise a Number of 4, 5 or 6 would all play alike.
- id: rival-succeeds
  order: 11
  question: Does the Rival’s act succeed?
  rule: rival#acts
  ruling: You say. An act that nobody opposed succeeds. A lover’s act that benefits the Rival may be counted as one.
  why: The designer gave the Rival a die for an unopposed act.
- id: thwart-succeeds
  order: 12
  question: How well must a thwart succeed?
  rule: rival#thwarting
  ruling: It takes a goal die of 5 or more. The rerolled face stands, even if it is higher.
  other: 3 or more is enough.
  why: A 3 or 4 is only a partial success.
- id: standing-dice
  order: 13
  question: What if a die cannot be negated?
  rule: gift#negating
  ruling: You must negate as many as you can, by default with the cheapest dice that will do it. While any die stands, you cannot win the Rival’s scheme. The other six outcomes are still for sale.
  other: you may leave any of them standing, and keep your dice.
  why: The original is silent. In the designer’s game, leaving that outcome unwon is how the Rival won.
- id: winning-die
  order: 14
  question: Which die wins an outcome?
  rule: gift#outcomes
  ruling: A 4 or more.
  other: a 5 or more.
  why: The outcomes are phrased like dangers. In the designer’s game 5s and 6s won outcomes and 3s did not; no 4 was left over.
- id: missing-parts
  order: 15
  question: No Lover, no known Rival, or one person as both?
  rule: gift#outcomes
  ruling: There are still seven outcomes. The Rival is revealed by midnight at the latest. A Lover who is the Rival, and does not choose you, chooses the scheme.
  why: The original is silent.
