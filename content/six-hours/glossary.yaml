# The game's terms. “rule” is the chapter and anchor where each is taught.

- id: rival
  term: Rival
  means: The guest who means to ruin you. They act every hour, and save dice against you.
  rule: rival#revealing

- id: lover
  term: Lover
  means: "The one person who matters tonight: beautiful, dangerous, wanting you, and perhaps the Rival."
  rule: lover#the-lover

- id: small-l-lover
  term: Small-l lover
  means: Our name for any other partner of the evening. You may have many, and any of them might be the Rival.
  rule: lover#lovers-act

- id: danger
  term: Danger
  means: Something that could go wrong on a roll; also called a complication. With a die of {DANGER_AVERTED} or more it is averted, or mild.
  rule: rolling#danger-die

- id: stakes
  term: Stakes
  also:
    - stake
  means: "Our word for the {STAKES} things that a roll decides: your goal and two dangers. Each gets one die."
  rule: rolling#stakes

- id: reserve
  term: Reserve
  means: Dice saved for the Gift, each keeping its face. You have one, and so does the Rival.
  rule: extra-dice#reserve

- id: gift
  term: Gift
  means: The ending. Your reserve pays off the Rival’s, and what is left is spent on {OUTCOME_COUNT} outcomes.
  rule: gift#negating

- id: quality
  term: Quality
  means: Your private self. When it helps, reroll your lowest die and keep the higher face.
  rule: hero#traits

- id: flaw
  term: Flaw
  means: Your weakness. When it hinders, reroll your highest die and keep the lower face.
  rule: hero#traits

- id: condition
  term: Condition
  means: An injury or trouble that you carry. It can hinder a roll, as a Flaw does.
  rule: rolling#hinder-and-help

- id: heros-asset
  term: Asset
  means: Something useful that you have. It can help a roll, as a quality does.
  rule: rolling#hinder-and-help

- id: invocation
  term: Invocation
  means: Something that you work into the scene for one extra die, and then check off.
  rule: extra-dice#invocations

- id: progress-die
  term: Progress die
  also:
    - progress dice
  means: A die earned by one of {TRIGGER_COUNT} deeds, {PROGRESS_PER_HOUR} an hour at most. It joins a roll or your reserve.
  rule: extra-dice#progress-dice

- id: event
  term: Event
  means: What someone does to open an hour. After {HOURS} of them it is midnight.
  rule: hours#events

- id: number
  term: Number
  means: The Lover’s target, which starts at {FIRST_NUMBER}; lower is better. By our ruling, a d6 must reach it for the Lover’s act to benefit you.
  rule: lover#number

- id: thwart
  term: Thwart
  means: To succeed at a goal that frustrates the Rival. You may then reroll one of their dice.
  rule: rival#thwarting

- id: negate
  term: Negate
  means: To cancel one of the Rival’s dice at the Gift, by spending one that is equal or higher.
  rule: gift#negating

- id: six-hours-ruling
  term: Ruling
  means: Our reading of an unclear rule. It is not the designer’s word.
  rule: "#by-hand"

- id: six-hours-switch
  term: Switch
  means: A ruling with two readings. Pick one under “Other readings of the rules”.
  rule: rulings#winning-die
