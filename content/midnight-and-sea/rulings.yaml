# Our rulings. A chapter shows one with <Ruling id="…" />, in the section that its “rule” names.

- id: twelve-dice
  question: "{STARTING_DICE} dice a list, or {STARTING_DICE} in all?"
  answer: Each list starts with its own {STARTING_DICE} dice.
  detail: At least {LEAST_COMMITTED} are committed on each.
  other: "{STARTING_DICE} in all, at least {LEAST_COMMITTED} of them committed, and the rest split between the pools as you like."
  why: Both pool boxes say {STARTING_DICE}, while the setup text gives a single figure.
  rule: setup#starting-dice

- id: note-boxes
  question: What are the Needs, Avoids, Wants and Does not want boxes for?
  answer: Use those four boxes to note the longings of the player on your right, for whom you navigate.
  why: The original prints the boxes without a word. Your own longings already stand at the top of the panels, and a Navigator has to know the Voyager’s.
  rule: setup#needs-and-wants

- id: how-many-items
  question: How many items must a situation use?
  answer: One item is enough.
  detail: "The site suggests three: a person, a place and a thing."
  why: The text can mean one item in all, or one from each list.
  rule: situations#lists

- id: which-circles
  question: Which circles earn the die?
  answer: Only your own circles from an earlier situation pay, and one die at most.
  why: You circle every item that you use, so otherwise every situation would pay.
  rule: situations#circled-items

- id: blank-choice
  question: What does a blank choice cost?
  answer: A blank choice burns nothing, and you may still try again.
  detail: A retry always needs a live entry.
  why: The original says that the attempt fails, and there is no entry to check off.
  rule: resolving#choosing

- id: bonus-timing
  question: When are bonus dice paid?
  answer: Bonus dice are paid on every roll, won or lost.
  detail: Dice from Assets count, and the bonus is paid before anything else follows. These dice, like the one for a circled item, come from outside the kitty. Dice that are spent or forfeited leave the game.
  why: Each reminder heads its own list, and a failed roll can never hold a {SETTINGS.sea.bonusFace}.
  rule: resolving#bonus-dice

- id: asset-value
  question: What is the Navigator’s Asset worth?
  answer: The Asset is worth one for each die that beat the stake.
  detail: Count the dice, not their pips. The Voyager picks the item.
  other: That count, less one. A lone winning die then grants no Asset, and the reward is skipped if there is nothing to unburn either.
  why: The reminder panel says the first. The main text speaks of “additional” dice.
  rule: resolving#reward

- id: returned-dice
  question: What becomes of the stake?
  answer: A retry faces the same stake, and dice that are not won go back to the kitty.
  detail: They go back after a slip too. A Liability newly brought in raises the stake with real kitty dice, which are won with the rest. No stake can be more than the kitty holds.
  why: The text returns them to “the pool”, but they came from the kitty.
  rule: resolving#retry

- id: unburning-and-converting
  question: What can be unburned or converted?
  answer: A converted entry needs an open line, and so does a burned one that is given back.
  detail: The sheet’s owner picks the line. An entry worth a single die cannot be unburned. Converting takes a live Reaction other than the one being rolled, and keeps its name and value.
  why: A line holds one entry, and an entry with no dice cannot be rolled.
  rule: resolving#price-of-a-retry

- id: several-at-once
  question: Several Assets or Liabilities on one roll?
  answer: A roll may take any number of Assets and Liabilities, from either setting.
  detail: A Liability imposed on a retry may be brought in on that same retry. A success removes every Liability that was brought in, even one that added nothing because the stake was already {HIGHEST_STAKE}.
  why: The original sets no limit but the stake of {HIGHEST_STAKE}.
  rule: assets#using-liabilities

- id: when-to-spend
  question: When may dice be spent?
  answer: Spend pool dice between situations, on new entries or live ones.
  detail: The one exception is the related entry, which is bought straight after its burn.
  why: The original is silent.
  rule: burning#buying

- id: one-entry-a-line
  question: How many entries fit?
  answer: A line holds one live entry, and a burn leaves it open.
  detail: The burned entry stays on record. An entry that loses its last die is erased, not burned, and may be written again. Repeats are judged across both lists, ignoring case and spacing.
  why: The sheet has {LINES} choices a side, and a line for each.
  rule: burning#slots

- id: which-pool
  question: Which pool pays?
  answer: Either pool may pay for a related entry.
  detail: Any other entry is paid for from the pool of its own list. With no open line on the other list, there is no related entry.
  why: Each reminder stands by the burned list’s pool, yet both speak of “the new Action”.
  rule: burning#related-entry

- id: out
  question: Exactly when are you out?
  answer: "You are out when a list that has seen a burn is spent: no live entry, no pool."
  detail: You are also out when both lists are spent, burn or no burn. It is judged afresh as each turn starts, so dice gained later bring you back.
  other: You are out only when both lists are spent.
  why: The text says “or” and counts dice, while the sheet speaks of each side’s last scene.
  rule: burning#being-out

- id: skipped
  question: What does a player who is out still do?
  answer: A player who is out is skipped as Voyager, but still navigates.
  detail: The Navigator is always the seat on the Voyager’s left. If nobody can be Voyager, the game ends.
  why: The original takes away only the one role.
  rule: burning#being-out

- id: nothing-live
  question: What if you are not out, but have nothing to roll here?
  answer: With nothing live in your setting, buy an entry; with no dice for one, cross free.
  detail: A Voyager who spends their very last die on a crossing hands the turn on at once.
  why: The original is silent, and a situation needs something to roll.
  rule: burning#being-out

- id: when-to-cross
  question: When may you cross by choice?
  answer: Cross on your own turn, before the situation is framed.
  why: The original gives a price and no moment. The Navigator has to know which world to describe.
  rule: crossing#by-choice

- id: slips-and-blanks
  question: Who can slip, and when?
  answer: Only the Voyager can slip, and only during the situation.
  detail: That is from the framing until it is resolved or given up. A slip ends the turn, and burns already made stand. A player with no die to forfeit still crosses.
  why: The original is silent.
  rule: crossing#slip-at-sea

- id: resuming
  question: How does a suspended situation resume?
  answer: A suspended situation resumes on your next turn in Midnight, as a first attempt with a fresh stake.
  detail: It comes before any paid crossing. Its items and text are the same, and earn no die for being circled. The Audience keeps its awards until then.
  why: The original says that it starts again mid-scene, and no more.
  rule: crossing#slip-in-midnight

- id: last-stake
  question: What if the last dice are not won?
  answer: Once the last dice are staked, the game ends whether they are won or not.
  detail: A slip ends it too. An Audience award that empties the kitty ends the game under both readings.
  other: They go back, and play goes on until the kitty is empty between situations.
  why: The text ties the end to the situation that the dice were allocated to.
  rule: ending#last-dice

- id: unwanted-ending
  question: Do you really end up with what you did not want?
  answer: "We take the “not” at its word: to last the night is to meet what you avoided."
  why: It could be a slip of the pen, but the original says it twice, once for each side.
  rule: ending#epilogue

- id: who-helps
  question: Who can help, and how?
  answer: Any other character can help, and their player decides on which side.
  detail: The Navigator’s character can too, so Helping works with two players. Either pool pays. A helper picks a live entry of their own current setting, stays for retries, never burns, and does not change setting.
  why: The original gives the price and the value, and leaves the rest open.
  rule: optional-rules#helper-value

- id: helpers
  question: How are the spoils shared?
  answer: Shares are even, and the Voyager or Navigator takes one and any remainder.
  detail: A share of an Asset is the same item at a lower value. A share too small to be worth a die is nothing, and an unburning is not shared.
  why: The original does not say who shares.
  rule: optional-rules#helper-shares

- id: awards
  question: In what order does the Audience give?
  answer: Awards are given while the kitty lasts, to the pool that the receiver picks.
  detail: Go in seat order, though players on their own devices may give as soon as they are ready. It takes a third player to make an Audience.
  why: The original is silent, and the kitty can run out halfway round.
  rule: optional-rules#audience
