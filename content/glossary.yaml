- id: rival
  term: Rival
  game: six-hours
  means: "The guest who means to ruin you. They act every hour, and save dice against you."
  rule: "rival#revealing"
- id: lover
  term: Lover
  game: six-hours
  means: "The one person who matters tonight: beautiful, dangerous, wanting you, and perhaps the Rival."
  rule: "lover#the-lover"
- id: small-l-lover
  term: Small-l lover
  game: six-hours
  means: "Any other partner of the evening. You may have many, and any of them might be the Rival."
  rule: "lover#lovers-act"
- id: danger
  term: Danger
  game: six-hours
  means: "Something that could go wrong on a roll; also called a complication. A die of 4 or more averts it."
  rule: "rolling#danger-die"
- id: stakes
  term: Stakes
  game: six-hours
  means: "The three things that a roll decides: your goal and two dangers. Each gets one die."
  rule: "rolling#stakes"
- id: reserve
  term: Reserve
  game: six-hours
  means: "Dice saved for the Gift, each keeping its face. You have one, and so does the Rival."
  rule: "extra-dice#reserve"
- id: gift
  term: Gift
  game: six-hours
  means: "The ending. Your reserve pays off the Rival’s, and what is left buys seven outcomes."
  rule: "gift#negating"
- id: quality
  term: Quality
  game: six-hours
  means: "Your private self. When it helps, reroll your lowest die and keep the higher face."
  rule: "hero#traits"
- id: flaw
  term: Flaw
  game: six-hours
  means: "Your weakness. When it hinders, reroll your highest die and keep the lower face."
  rule: "hero#traits"
- id: condition
  term: Condition
  game: six-hours
  means: "An injury or trouble that you carry. It can hinder a roll, as a Flaw does."
  rule: "rolling#hinder-and-help"
- id: heros-asset
  term: Asset
  game: six-hours
  means: "Something useful that you have. It can help a roll, as a quality does."
  rule: "rolling#hinder-and-help"
- id: invocation
  term: Invocation
  game: six-hours
  means: "Something that you work into the scene for one extra die, and then check off."
  rule: "extra-dice#invocations"
- id: progress-die
  term: Progress die
  also: [progress dice]
  game: six-hours
  means: "A die earned by one of seven deeds, two an hour at most. It joins a roll or your reserve."
  rule: "extra-dice#progress-dice"
- id: event
  term: Event
  game: six-hours
  means: "What someone does to open an hour. After five of them it is midnight."
  rule: "hours#events"
- id: number
  term: Number
  game: six-hours
  means: "What a d6 must reach for the Lover’s act to benefit you. It starts at 6; lower is better."
  rule: "lover#number"
- id: thwart
  term: Thwart
  game: six-hours
  means: "To succeed at a goal that frustrates the Rival, and so reroll one of their dice."
  rule: "rival#thwarting"
- id: negate
  term: Negate
  game: six-hours
  means: "To cancel one of the Rival’s dice at the Gift, by spending one that is equal or higher."
  rule: "gift#negating"
- id: six-hours-ruling
  term: Ruling
  game: six-hours
  means: "Our reading of an unclear rule. It is not the designer’s word."
  rule: "#by-hand"
- id: six-hours-switch
  term: Switch
  game: six-hours
  means: "A ruling with two readings. Pick one under “Other readings of the rules”."
  rule: "rulings#winning-die"
- id: midnight
  term: Midnight
  game: midnight-and-sea
  means: "The city. Here the character is told in the third person, and uses Reactions."
  rule: "#two-settings"
- id: sea
  term: The SEA
  game: midnight-and-sea
  means: "The other world. Here the character is told in the first person, and uses Actions."
  rule: "#two-settings"
- id: kitty
  term: Kitty
  game: midnight-and-sea
  means: "The shared heap of dice, 8 a player. Stakes come out of it, and the game ends when it is empty."
  rule: "setup#kitty"
- id: voyager
  term: Voyager
  game: midnight-and-sea
  means: "The player whose character faces the situation, and who rolls."
  rule: "setup#first-voyager"
- id: navigator
  term: Navigator
  game: midnight-and-sea
  means: "The player on the Voyager’s left, who frames the situation and sets the stake."
  rule: "situations#framing"
- id: situation
  term: Situation
  game: midnight-and-sea
  means: "One turn: a scene about what the Voyager’s character seeks or shuns."
  rule: "situations#a-turn"
- id: burn
  term: Burn
  also: [burned]
  game: midnight-and-sea
  means: "To check off an entry after its roll fails. It can never be written again."
  rule: "resolving#failure"
- id: burn-list
  term: Burn List
  game: midnight-and-sea
  means: "Your six lines of Reactions, or your six lines of Actions."
  rule: "burning#slots"
- id: choice
  term: Choice
  game: midnight-and-sea
  means: "One of a setting’s six prompts, such as “when (s)he is scared”. Each points at one line."
  rule: "setup#entries"
- id: reaction
  term: Reaction
  game: midnight-and-sea
  means: "An entry for Midnight: what (s)he does when a feeling takes over."
  rule: "setup#entries"
- id: action
  term: Action
  game: midnight-and-sea
  means: "An entry for the SEA: how I get my way."
  rule: "setup#entries"
- id: entry
  term: Entry
  also: [entries]
  game: midnight-and-sea
  means: "An Action or a Reaction, which the game calls a (re)action. Its value is the dice that you roll."
  rule: "setup#entries"
- id: pool
  term: Pool
  game: midnight-and-sea
  means: "Your unspent dice. You have a Midnight pool and a SEA pool, and they buy entries."
  rule: "burning#buying"
- id: stake
  term: Stake
  game: midnight-and-sea
  means: "The 1 to 5 kitty dice that the Navigator sets out. Your highest die must be greater than their number."
  rule: "resolving#stake"
- id: asset
  term: Asset
  game: midnight-and-sea
  means: "A listed item with a value. It adds that many dice to a roll, and is lost if the roll fails."
  rule: "assets#using-assets"
- id: liability
  term: Liability
  game: midnight-and-sea
  means: "A listed item with a value. It adds that much to a stake, and is removed by a success."
  rule: "assets#using-liabilities"
- id: slip
  term: Slip
  also: [slipped]
  game: midnight-and-sea
  means: "Speaking in the wrong grammatical person as Voyager. It throws the character into the other setting."
  rule: "crossing#slip-at-sea"
- id: helper
  term: Helper
  game: midnight-and-sea
  means: "Another character who enters a situation, as an Asset or a Liability. An optional rule."
  rule: "optional-rules#helping"
- id: audience
  term: Audience
  game: midnight-and-sea
  means: "The players who are not in the situation. By an optional rule, they award kitty dice."
  rule: "optional-rules#audience"
- id: sea-ruling
  term: Ruling
  game: midnight-and-sea
  means: "Our reading of an unclear rule. It is not the game’s own word."
  rule: "#by-hand"
- id: sea-switch
  term: Switch
  game: midnight-and-sea
  means: "A ruling with two readings. The table picks one under “Other readings of the rules”."
  rule: "rulings#twelve-dice"
