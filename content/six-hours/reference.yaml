# The one-page reference. Each line has a lead in bold, its text, and the rule that it links to.
# A * marks what is ours. “lines” and “table” take their rows from the rules.

Rolling:
  - lead: Roll only
    text: if it is hard, opposed* and matters.
    rule: rolling#when-to-roll
  - lead: Stakes
    text: A goal and two dangers. Roll {STAKES} dice and any extras, then assign.
    rule: rolling#stakes
  - lines: GOAL_LINES
    rule: rolling#goal-die
  - lines: DANGER_LINES
    rule: rolling#danger-die
  - lead: A danger
    text: may be read on the goal's bands, or held back for later.
    rule: rolling#holding-back
  - lead: Hindered
    text: "by a Flaw or condition: reroll the highest die, keep the lower."
    rule: rolling#hinder-and-help
  - lead: Helped
    text: "by a quality or asset: reroll the lowest, keep the higher. Hinder first.*"
    rule: rolling#hinder-and-help

Second danger:
  - lines: SECOND_DANGER_LINES
    rule: rolling#second-danger

Extra dice:
  - lead: Invocations
    text: "One die each, then checked off: {INVOCATIONS}."
    rule: extra-dice#invocations
  - lead: Restore or add one
    text: as the hour turns, or when you fail a danger while banking a {DANGER_AVERTED}+.*
    rule: extra-dice#refreshing
  - lead: Progress dice
    text: "{PROGRESS_PER_HOUR} an hour, to a roll or the reserve: {TRIGGERS}."
    rule: extra-dice#progress-dice
  - lead: Reserve
    text: Unassigned dice go there, faces kept. A die banked directly is rolled.*
    rule: extra-dice#reserve
  - lead: Swap
    text: one die with the reserve,* on a roll with no extra dice.
    rule: extra-dice#swap

Hours:
  - lead: Someone
    text: "{numbered EVENTS}"
    rule: hours#events
  - lead: A repeat
    text: Play it again or pick another. Cross off a new one each hour.
    rule: hours#repeats
  - lead: The hour turns
    text: once its event is resolved, if both progress dice are played or it seems inevitable.
    rule: hours#an-hour
  - lead: Midnight
    text: "follows {HOURS} events: a last scene,* and the Rival strikes."
    rule: hours#midnight
  - lead: Place*
    text: "{numbered PROMPTS.place}"
    rule: hours#prompts
  - lead: Motif*
    text: "{numbered PROMPTS.motif}"
    rule: hours#prompts

Rival:
  - lead: Hidden
    text: until you reveal them. Always cruel; wants the Lover too.
    rule: rival#revealing
  - lead: Acts
    text: "at least once an hour: {numbered RIVAL_ACTS}"
    rule: rival#acts
  - lead: Reserve
    text: Starts as one {RIVAL_FIRST_DIE}. Gains a die as an hour ends, if any act succeeded.
    rule: rival#earning-dice
  - lead: Thwart
    text: With a goal die of {THWART_NEEDS}+,* you may reroll one of the Rival's dice.
    rule: rival#thwarting
  - lead: In a lover's power
    text: "with the Rival unknown: on 1–{UNMASKS} that lover is the Rival, and hurts you."
    rule: rival#unmasking

Lover:
  - lead: Number
    text: "Starts at {FIRST_NUMBER}. Impress: −1, once an hour. Disappoint: +1."
    rule: lover#number
  - lead: A lover acts
    text: from the Rival's list. You benefit on {LOVER_BENEFITS}+, or for the Lover on Number+;* else the Rival does.
    rule: lover#lovers-act
  - lead: Always
    text: your equal, beautiful, dangerous, and wanting you. May be the Rival.
    rule: lover#the-lover
  - lead: Virtue
    text: "{numbered LOVER_TRAITS.virtue}"
    rule: lover#virtue-and-fault
  - lead: Fault
    text: "{numbered LOVER_TRAITS.fault}"
    rule: lover#virtue-and-fault
  - lead: Who resists is
    text: "{numbered LOVER_TRAITS.resistance}"
    rule: lover#resistance

Gift:
  - lead: Negate
    text: each Rival die with one equal or higher. If one stands, the scheme cannot be won.*
    rule: gift#negating
  - lead: Spend the rest
    text: A {GIFT_NEEDS}+ wins an outcome;* any other is lost.
    rule: gift#outcomes
  - lines: OUTCOME_LINES
    rule: gift#outcomes
  - lead: You lose
    text: "if the Rival wins: that is, if the scheme succeeds.*"
    rule: gift#winning

Hero:
  - lead: Reputation
    text: "{numbered HERO_TRAITS.reputation}"
    rule: hero#traits
  - lead: Quality
    text: "{numbered HERO_TRAITS.quality}"
    rule: hero#traits
  - lead: Flaw
    text: "{numbered HERO_TRAITS.flaw}"
    rule: hero#traits
  - lead: Circumstance
    text: "{numbered HERO_TRAITS.circumstance}"
    rule: hero#traits
  - lead: Mask
    text: "{numbered HERO_TRAITS.mask}"
    rule: hero#mask
  - lead: Goal
    text: Write it first. Themes:* {numbered PROMPTS.theme}
    rule: hero#goal
  - lead: Learn in play
    text: "{QUESTIONS.desire} {QUESTIONS.hatred} {QUESTIONS.secret}"
    rule: hero#open-questions
