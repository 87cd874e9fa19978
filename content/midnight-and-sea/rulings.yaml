- id: twelve-dice
  order: 1
  question: Twelve dice a list, or twelve in all?
  rule: setup#starting-dice
  ruling: 12 for each list, with at least 6 committed in each.
  other: 12 in all, at least 6 of them committed, and the rest split between the pools as you like.
  why: Both pool boxes say 12, while the setup text gives a single figure.
- id: how-many-items
  order: 2
  question: How many items must a situation use?
  rule: situations#lists
  ruling: One is enough. The site suggests one from each of the three lists.
  why: The text can be read either way.
- id: which-circles
  order: 3
  question: Which circles earn the die?
  rule: situations#circled-items
  ruling: Those that this Navigator made in an earlier situation. A situation earns one die at most.
  why: Otherwise every situation would pay.
- id: bonus-timing
  order: 4
  question: When are bonus dice paid?
  rule: resolving#bonus-dice
  ruling: On every roll, won or lost, counting dice from Assets, and before anything else follows. These dice, and the one for a circled item, come from outside the kitty. Dice that are spent or forfeited leave the game.
  why: Each reminder heads its own list, and a failed roll can never hold a 6.
- id: asset-value
  order: 5
  question: What is the Navigator’s Asset worth?
  rule: resolving#reward
  ruling: The number of dice that beat the stake. The Voyager picks the item.
  other: that number less one. A lone winning die then grants no Asset, and the reward is skipped if there is nothing to unburn either.
  why: The reminder panel says the first. The main text speaks of “additional” dice.
- id: returned-dice
  order: 6
  question: What becomes of the stake?
  rule: resolving#retry
  ruling: A retry faces the same stake, raised by any Liability newly brought in. Dice that are not won return to the kitty, after a slip too. A stake can never be more than the kitty holds. Dice added by a Liability are real kitty dice, and are won with the rest.
  why: The text returns them to “the pool”, but they came from the kitty.
- id: unburning-and-converting
  order: 7
  question: What can be unburned or converted?
  rule: resolving#price-of-a-retry
  ruling: Unburning needs a value of 2 or more, and an open line on the entry’s list. Converting takes a live Reaction other than the one being rolled, and keeps its name and value. The sheet’s owner picks the line.
  why: A value of 0 cannot be rolled.
- id: several-at-once
  order: 8
  question: Several Assets or Liabilities on one roll?
  rule: assets#using-liabilities
  ruling: Yes, from either setting. A Liability imposed on a retry may be brought in on that same retry. One that was brought in is removed by a success, even if the limit of 5 left it adding nothing.
  why: The original sets no limit but the 5.
- id: when-to-spend
  order: 9
  question: When may dice be spent?
  rule: burning#buying
  ruling: Between situations, on new entries or live ones; and straight after a burn, on the related entry. Crossing over by choice happens on your own turn, before the situation is framed.
  why: The original is silent.
- id: one-entry-a-line
  order: 10
  question: How many entries fit?
  rule: burning#slots
  ruling: One live entry a line. A burned entry stays on record, and frees its line. An entry lowered to 0 dice is erased, not burned, and may be written again. Repeats are judged across both lists, ignoring case and spacing.
  why: The sheet has six choices a side.
- id: which-pool
  order: 11
  question: Which pool pays?
  rule: burning#related-entry
  ruling: The pool of the list that the entry is written on. For a related entry after a burn, either pool will do. With no open line, there is no related entry.
  why: Each reminder stands by the burned list’s pool, yet both speak of “the new Action”.
- id: out
  order: 12
  question: Exactly when are you out?
  rule: burning#being-out
  ruling: A list is spent when it has no live entry and its pool is empty. You are out when a list that has seen a burn is spent, or when both are. This is judged afresh as each turn starts, so dice gained later bring you back. Players who are out are skipped as Voyager; the Navigator is always the seat on the Voyager’s left. If nobody can be Voyager, the game ends. A Voyager with nothing live in the current setting must first buy an entry if its pool has dice, and otherwise crosses over free. One who spends their very last die on a crossing hands the turn on at once.
  other: you are out only when both lists are spent.
  why: The text says “or” and counts dice, while the sheet speaks of each side’s last scene.
- id: slips-and-blanks
  order: 13
  question: Who can slip, when, and what of a blank choice?
  rule: crossing#slip-in-midnight
  ruling: Only the Voyager slips, from the framing until the situation is resolved or given up. A slip ends the turn, and burns already made stand. A player with no die to forfeit still crosses. A suspended situation resumes on that player’s next turn in Midnight, before any paid crossing, as a first attempt, with the same items and text, no die for circled items and a fresh stake. The Audience keeps its awards until then. A blank choice burns nothing, and any retry needs a live entry.
  why: The original is silent.
- id: last-stake
  order: 14
  question: What if the last dice are not won?
  rule: ending#last-dice
  ruling: If the last of the kitty is staked and the Voyager fails or slips, the game still ends with that situation.
  other: they go back, and play goes on until the kitty is empty between situations.
  why: The text ties the end to the situation that the dice were allocated to. An Audience award that empties the kitty ends the game under both readings.
- id: helpers
  order: 15
  question: Who can help, and who shares?
  rule: optional-rules#helper-shares
  ruling: Any other character can help, the Navigator’s too, so Helping works with two players; Audience needs three. A helper is paid for from either pool, picks a live entry of their own current setting, and decides which way to act. Helpers stay for retries, never burn, and do not change setting. Splits are even and include the Voyager, or the Navigator, who keeps any remainder. A share of an Asset is the same item at a lower value; a share of 0, or of an unburning, is nothing. Audience awards go in seat order while the kitty lasts, into whichever pool the receiver picks.
  why: The original does not say who shares.
