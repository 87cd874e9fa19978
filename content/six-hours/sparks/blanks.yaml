# Suggestions for what a roll or the sheet leaves blank. They fill the player's own fields, so they say “I”.
# {lover}, {rival} and {other} (a guest) are filled in from the cast.

# Each follows “I want to”.
goals:
  - slip away unseen
  - get the truth out of {other}
  - win {other} over
  - lift the key
  - talk my way past the door
  - overhear the rest
  - turn the room against {rival}
  - make {lover} stay
  - pass it off as a joke
  - read the letter before it is missed
  - buy a little silence
  - see the face under that mask
  - plant the evidence
  - call the bluff
  - get {other} out of the room
  - keep my hands from shaking

# Each follows “but”.
dangers:
  - "{other} overhears"
  - "{other} takes it as an insult"
  - "{other} is blamed in my place"
  - "{other} will want a favor for this"
  - "{other} sees me do it"
  - "{other} follows me"
  - "{lover} sees, and misunderstands"
  - "{lover} sees, and understands perfectly"
  - "{lover} is drawn into it"
  - "{lover} catches me in a lie"
  - "{rival} hears of it at once"
  - "{rival} wanted me to try"
  - my mask slips
  - I leave something of mine behind
  - I say more than I meant to
  - I am recognized by my voice
  - the music stops at the worst moment
  - I must promise what I cannot give
  - a servant is dismissed for it
  - blood is drawn
  - the host takes an interest in me
  - the door locks behind me
  - I am challenged to a duel
  - it takes far too long
  - I enjoy it too much
  - the wrong person is grateful
  - my name is in every mouth by supper
  - I drink what I am handed

# Lasting injuries and conditions.
conditions:
  - a cut hand
  - a turned ankle
  - one glass too many
  - a cracked mask
  - a bloodstained cuff
  - a voice worn to a whisper
  - a slow poison
  - shaken nerves
  - a burned palm
  - a broken heart

# New Invocations.
invocations:
  - a stolen key
  - a favor that {other} owes me
  - a servant's goodwill
  - the back stairs
  - a borrowed mask
  - a page of the ledger
  - a name I should not know
  - a blade in my sleeve
  - the conductor's signal
  - nothing left to lose
