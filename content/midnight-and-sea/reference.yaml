# The one-page reference. Each line has a lead in bold, its text, and the rule that it links to.
# A * marks what is ours. “lines” and “table” take their rows from the rules.

Situation:
  - lead: 1 Frame
    text: The Navigator offers what is sought or threatens what is shunned, circling items from the lists. An earlier circle* earns the Navigator a SEA die.
    rule: situations#framing
  - lead: 2 Choose
    text: The Voyager picks a choice, and must use its entry first.
    rule: resolving#choosing
  - lead: 3 Stake
    text: The Navigator sets out 1–{HIGHEST_STAKE} kitty dice.
    rule: resolving#stake
  - lead: 4 Roll
    text: the entry's dice. The highest must be greater than the stake. A blank choice fails.
    rule: resolving#rolling
  - lead: 5 Hand over
    text: to the right. The old Voyager navigates.
    rule: situations#handover

Success:
  - lead: Take the stake
    text: and divide it between your two pools.
    rule: resolving#success
  - lead: Reward the Navigator
    text: with an Asset worth one for each die that beat the stake,* or unburn an entry of theirs at a die less.
    rule: resolving#reward

Failure:
  - lead: Burn
    text: the entry. It can be unburned, but never written again.
    rule: resolving#failure
  - lead: Related entry
    text: You may write one on the other list, from either pool.*
    rule: burning#related-entry
  - lead: Retry
    text: with any other live entry on the same list, at the same stake.*
    rule: resolving#retry
  - lead: Its price
    text: The Navigator may impose a Liability worth the new entry, or convert a Reaction to an Action if an Action line is open.
    rule: resolving#price-of-a-retry
  - lead: Give up
    text: The stake goes back to the kitty;* the Navigator may narrate the unwanted thing.
    rule: resolving#giving-up

Assets:
  - lead: Asset
    text: A listed item. Adds its value in dice; lost if the roll fails.
    rule: assets#using-assets
  - lead: Liability
    text: A listed item. Adds its value to the stake, up to {HIGHEST_STAKE}; removed by a success.
    rule: assets#using-liabilities

Odds:
  caption: Chance to resolve
  table: ODDS
  rule: resolving#rolling

Midnight:
  - lead: Speak
    text: in the {SETTINGS.midnight.person} person.
    rule: crossing#slip-in-midnight
  - lead: Slip
    text: "Say “I”: lose any one die and go to the SEA. The situation resumes on your return."
    rule: crossing#slip-in-midnight
  - lead: To get here
    text: take {CROSSING_COST} die off any Action, before your situation is framed.*
    rule: crossing#by-choice
  - lead: Reactions
    text: "{SETTINGS.midnight.choices}"
    rule: setup#entries
  - lead: Bonus
    text: Each {SETTINGS.midnight.bonusFace} rolled on any Reaction adds a die to your Midnight pool, win or lose.*
    rule: resolving#bonus-dice
  - lead: People
    text: "{LISTS.midnight.People}"
    rule: situations#lists
  - lead: Places
    text: "{LISTS.midnight.Places}"
    rule: situations#lists
  - lead: Things
    text: "{LISTS.midnight.Things}"
    rule: situations#lists

SEA:
  - lead: Speak
    text: in the {SETTINGS.sea.person} person.
    rule: crossing#slip-at-sea
  - lead: Slip
    text: "Say “(s)he”: go to Midnight. The situation is lost for ever."
    rule: crossing#slip-at-sea
  - lead: To get here
    text: take {CROSSING_COST} die off any Reaction, before your situation is framed.*
    rule: crossing#by-choice
  - lead: Actions
    text: "{SETTINGS.sea.choices}"
    rule: setup#entries
  - lead: Bonus
    text: Each {SETTINGS.sea.bonusFace} rolled on any Action adds a die to your SEA pool, win or lose.*
    rule: resolving#bonus-dice
  - lead: People
    text: "{LISTS.sea.People}"
    rule: situations#lists
  - lead: Places
    text: "{LISTS.sea.Places}"
    rule: situations#lists
  - lead: Things
    text: "{LISTS.sea.Things}"
    rule: situations#lists

Setup:
  - lead: Kitty
    text: "{KITTY_PER_PLAYER} dice a player."
    rule: setup#kitty
  - lead: Entries
    text: "{STARTING_DICE} dice a list,* at least {LEAST_COMMITTED} committed; the rest are its pool."
    rule: setup#starting-dice
  - lead: Write
    text: a need, a thing avoided, a want and a thing not wanted.
    rule: setup#needs-and-wants
  - lead: Begin
    text: in Midnight. The best dream is Voyager, with the Navigator on their left.
    rule: setup#first-voyager

Ending:
  - lead: Spend pool dice
    text: to buy entries on their own list,* between situations.* Never repeat a burned entry.
    rule: burning#buying
  - lead: Out
    text: with a list all burned and no dice for it:* you are skipped as Voyager.
    rule: burning#being-out
  - lead: The game ends
    text: with the situation that took the kitty's last dice, won or not.*
    rule: ending#last-dice
  - lead: Epilogue
    text: With an Action left, you may tell how you got the unwanted thing; with a Reaction, how the character got the unneeded one.
    rule: ending#epilogue

Optional:
  - lead: Helping
    text: Pay {HELPER_COST.near} die, or {HELPER_COST.far} across settings. A helper is an Asset or Liability worth their entry.
    rule: optional-rules#helping
  - lead: Shares
    text: Asset helpers split the winnings; Liability helpers split the Navigator's Asset.
    rule: optional-rules#helper-shares
  - lead: Audience
    text: Each may give a kitty die to the Navigator (vivid scenes, hard choices), the Voyager (a strong reaction) or both.
    rule: optional-rules#audience
