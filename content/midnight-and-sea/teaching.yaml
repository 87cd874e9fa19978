# What a host reads out before a game, and the coach's tip for the first time that each step comes
# up. All of it is ours.

# About a minute in all.
readAloud:
  - Each of us is one person who lives in two places. Midnight is a city where it never gets light. The SEA is what lies under it.
  - In Midnight you speak of your character as “she” or “he”. At SEA you say “I”. Use the wrong word and anyone may call a slip, which throws you into the other world.
  - We take turns as the Voyager. The player on your left is your Navigator, and puts you in a tight spot. You pick an entry from your sheet, and tell us how it gets you out.
  - Then the Navigator stakes up to {HIGHEST_STAKE} dice from the kitty, and you roll. If your best die is higher than the number staked, you win them, and your Navigator gets a reward. If it is not, that entry burns.
  - When the kitty is empty, the night is over. The screen will tell us the rest. Its questions are only suggestions.

themes: Midnight is a hard city. Its lists include sex work, addiction, cults and violence, and the SEA's include madness. Ask whether anyone would rather leave something out. Nobody has to say why.

dreams: Go round the table, and each tell a dream that you had lately, in a breath or two. Whoever tells theirs best is the first Voyager.

# A tip may name the players {voyager}, {navigator} and {decider} (whoever the game waits for).
# Keep each to two lines on a phone: about 80 letters.
tips:
  frame: "{navigator}: answer aloud, using the three items. Stop when something must be done."
  circled: "{navigator}: bring back an item that you have circled, and you earn a die."
  grow: "{voyager}: before it starts, you may spend pool dice or cross over."
  choose: "{voyager}: tap the entry that could settle this. More dice, better odds."
  sea: "{voyager}: at SEA you are “I”. All, listen for a slip."
  stake: "{navigator}: tap a number below. {voyager} must roll higher, and wins that many dice."
  roll: "{voyager}: only your highest die counts. It must beat the stake."
  tokens: "{voyager} may bring in an Asset, and {navigator} a Liability, by saying how it matters."
  divide: "{decider}: dice in a pool buy and strengthen entries on that side."
  reward: "{voyager}: your success pays {navigator} too. An Asset adds dice to their rolls."
  failed: "{voyager}: you can risk another entry, but a retry has a price."
  penalty: "{navigator}: a Liability stays with {voyager}, and can raise a stake."
  audience: Anyone watching may give a kitty die to either of them, or to both.
  slip: "{voyager}: this situation will wait until you are back in Midnight."
