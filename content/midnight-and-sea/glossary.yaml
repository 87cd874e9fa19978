# The game's terms. “rule” is the chapter and anchor where each is taught.

- id: midnight
  term: Midnight
  means: The city. Here the character is told in the {SETTINGS.midnight.person} person, and uses Reactions.
  rule: "#two-settings"

- id: sea
  term: The SEA
  means: The other world. Here the character is told in the {SETTINGS.sea.person} person, and uses Actions.
  rule: "#two-settings"

- id: kitty
  term: Kitty
  means: The shared heap of dice, {KITTY_PER_PLAYER} a player to begin with. Stakes come out of it, and the game ends with the situation that takes the last of it.
  rule: setup#kitty

- id: voyager
  term: Voyager
  means: The player whose character faces the situation, and who rolls.
  rule: setup#first-voyager

- id: navigator
  term: Navigator
  means: The player on the Voyager’s left, who frames the situation and sets the stake.
  rule: situations#framing

- id: situation
  term: Situation
  means: "One turn: a scene about something that the Voyager’s character seeks or shuns."
  rule: situations#a-turn

- id: burn
  term: Burn
  also:
    - burned
  means: To check off an entry after its roll fails. You can never write it again, though another player’s success may unburn it.
  rule: resolving#failure

- id: burn-list
  term: Burn List
  means: Your {LINES} lines of Reactions, or your {LINES} lines of Actions.
  rule: burning#slots

- id: choice
  term: Choice
  means: One of a setting’s {LINES} prompts, such as “{FIRST_CHOICE}”. Each has a line for one entry.
  rule: setup#entries

- id: reaction
  term: Reaction
  means: "An entry for Midnight: what (s)he does when a feeling takes over."
  rule: setup#entries

- id: action
  term: Action
  means: An entry for the SEA, which finishes a sentence that begins with “I”.
  rule: setup#entries

- id: entry
  term: Entry
  also:
    - entries
  means: Our word for an Action or a Reaction, which the game calls a (re)action. Its value is how many dice you roll. Until it burns, we call it live.
  rule: setup#entries

- id: pool
  term: Pool
  means: Your unspent dice. You have a Midnight pool and a SEA pool, and they buy entries.
  rule: burning#buying

- id: stake
  term: Stake
  means: Our word for the 1 to {HIGHEST_STAKE} kitty dice that the Navigator sets out. Your highest die must be greater than their number.
  rule: resolving#stake

- id: asset
  term: Asset
  means: A listed item with a value. Brought to a roll, it adds that many dice, and is lost if the roll fails.
  rule: assets#using-assets

- id: liability
  term: Liability
  also:
    - liabilities
  means: A listed item with a value. Brought against you, it adds that much to the stake, up to {HIGHEST_STAKE}, and is removed if you succeed.
  rule: assets#using-liabilities

- id: slip
  term: Slip
  also:
    - slipped
  means: Our word for saying “I” in Midnight, or “(s)he” at SEA, as Voyager. It throws the character into the other setting.
  rule: crossing#slip-at-sea

- id: helper
  term: Helper
  means: Another character who enters a situation, as an Asset or a Liability. An optional rule.
  rule: optional-rules#helping

- id: audience
  term: Audience
  means: The players who are not in the situation. By an optional rule, they award kitty dice.
  rule: optional-rules#audience

- id: sea-ruling
  term: Ruling
  means: Our reading of an unclear rule. It is not the game’s own word.
  rule: "#by-hand"

- id: sea-switch
  term: Switch
  means: A ruling of ours with two readings. The table picks one under “Other readings of the rules”.
  rule: rulings#twelve-dice
