# Our suggestions for the SEA side of a sheet, in the first person. Each entry finishes its
# choice's sentence. One that names a list item is not offered once a table has struck it.

who:
  - A lighthouse that learned to swim
  - The cartographer of things that sank
  - A bride of the undertow
  - The echo of a diving bell
  - A shepherd of glass eels
  - The ghost of a ship not yet built
  - A pearl with someone asleep inside
  - The tide’s unpaid accountant
  - A storm in retirement
  - An Ancestor of nobody
  - A message that outgrew its bottle
  - The ferryman’s understudy
  - A whale’s dream of being human
  - A librarian of last breaths

seeks:
  - to touch the bottom, once
  - the song my mother threw overboard
  - an Island that follows me about
  - to be mistaken for the moon
  - my first face back
  - a harbour that remembers me
  - to hear what the whales are hiding
  - one dry page
  - the Captain’s blessing, or the Captain’s hat
  - to raise the street where I grew up
  - a Seahorse that knows the way home
  - to meet whoever is dreaming me
  - the colour that lies under black
  - an hour alone in Eden

shuns:
  - to be hauled up in the nets
  - to dissolve before I finish speaking
  - to learn whose bones these are
  - to be worshipped
  - a calm with no end
  - to meet myself coming back
  - the Whirlpool to learn my name
  - to grow gills and like it
  - to be put on a chart
  - the bell to stop ringing
  - Divine Favor, at any price
  - to be the last one afloat
  - to see the shore again
  - to owe the tide anything

entries:
  convince:
    - showing them the house they were born in
    - speaking in their mother’s voice
    - laying a pearl on their tongue
    - telling it to them as a lullaby
    - remembering their tomorrow
    - letting them hold my heartbeat
    - writing it on the inside of their eyelids
    - agreeing until they doubt themselves
    - sending the same bottle a hundred times
    - weeping fresh water
    - calling the drowned as witnesses
    - giving back what they lost at seven
    - asking three times, each time younger
    - holding a shell to their ear

  defend:
    - scattering into a shoal
    - growing a shell of old doors
    - being somewhere else an hour ago
    - wearing the face they love
    - sinking below the reach of names
    - leaving my skin to take the blow
    - turning clear as a jellyfish
    - folding myself into a paper boat
    - wrapping the night round me like kelp
    - making them forget what hands are for
    - hiding in the throat of a whale
    - freezing the water between us
    - waking my Backup
    - becoming too small to hate

  impose:
    - pulling the moon a little closer
    - tying knots in their wake
    - ringing the sunken bell
    - taking the salt out of their blood
    - rewriting the ship’s log
    - speaking with the weight of the deep
    - putting a hook through their shadow
    - declaring it already done
    - closing the horizon like a lid
    - wearing the drowned king’s crown
    - rationing the air
    - calling in an Infernal Debt
    - singing the note that opens hulls
    - standing where the tide must ask my leave

  improve:
    - swallowing small lighthouses
    - shedding a name each morning
    - letting the coral mend me
    - studying under an octopus
    - drowning a little every day
    - trading my bones for driftwood
    - reading the books that sank
    - polishing one regret into a pearl
    - growing another pair of eyes
    - racing my own reflection
    - apologising to my younger selves
    - sleeping a century between breaths
    - sewing charts into my skin
    - drinking from the Well of Records

  impress:
    - arriving on a staircase of eels
    - glowing where I was hurt
    - pouring a storm from a teapot
    - wearing a gown of live herring
    - juggling their lost years
    - lighting a fire under water
    - knowing every wreck by its first name
    - breathing out a flock of swifts
    - walking on the underside of the waves
    - bringing my own weather
    - playing a shipwreck like a harp
    - dying beautifully, then bowing
    - wearing three moons as earrings
    - waltzing with an Orca

  overcome:
    - unravelling it, wave by wave
    - reminding it that it was once rain
    - following a thread of warm water
    - paying it one memory a mile
    - drinking it down to my knees
    - lying still until it takes me for a reef
    - steering by stars that I invent
    - rocking it to sleep
    - finding the door in the seabed
    - building a raft of my mistakes
    - marrying it, for an evening
    - turning the chart upside down
    - dreaming of a desert, very hard
    - letting it win, and washing ashore
