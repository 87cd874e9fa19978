# Our suggestions for the Midnight side of a sheet, in the third person. Use neither “she” nor “he”:
# the character may be either. One that names a list item is not offered once a table has struck it.

who:
  - A night-bus driver with one last passenger
  - A forger of other people’s childhoods
  - The lamplighter of a street that moves
  - A boxer who remembers only the losses
  - A switchboard operator for the dead
  - A tailor who sews pockets into shadows
  - The last projectionist in the city
  - A retired omen
  - A bailiff who repossesses dreams
  - A child’s imaginary friend, grown up
  - A locksmith locked out of home
  - A Priest of a god that was discontinued
  - A rain inspector on suspension
  - A piano tuner who hears lies as flat notes

seeks:
  - one whole night of sleep
  - a shadow, back from the pawnshop
  - the last train’s timetable
  - Medicine for a sister made of glass
  - an Access Key to the thirteenth floor
  - proof of having been born
  - a witness who is still alive
  - the other half of a torn photograph
  - Fuel enough to reach the morning
  - to be forgiven by a Dog
  - a room with a door that stays put
  - the name on an unmarked grave
  - a new heart, second-hand
  - an invitation Uptown

shuns:
  - a telephone that rings in every street
  - the twin who got the better life
  - a debt that has learned to walk
  - the Metronome’s steady footsteps
  - daylight, should it ever come
  - a wedding that is still going on
  - the smell of oranges
  - a promise made in the Ruins
  - being recognised by the statues
  - the letter in the inside pocket
  - a Duelist who is owed a second shot
  - the tide rising in the cellar
  - anyone who says “welcome home”
  - the man who paints over doors

entries:
  scared:
    - counts the exits aloud
    - puts out the streetlights, one by one
    - answers to a dead twin’s name
    - hides in the nearest funeral
    - walks backwards out of the room
    - swallows the evidence
    - whistles for a dog that died years ago
    - climbs until the stairs run out
    - turns every mirror to the wall
    - borrows a stranger’s shadow
    - stops every clock within reach
    - boards whatever is leaving
    - laughs in somebody else’s voice
    - follows the rats

  angry:
    - makes the neon stutter
    - pays in broken glass
    - recites the names of the drowned
    - sets a very small, very exact fire
    - unpicks a coat, thread by thread
    - grows terribly polite
    - brings the rain indoors
    - reads their diary over the loudspeakers
    - challenges the tallest person present
    - bites through a coin
    - chalks their outline on the pavement
    - returns every gift, at speed
    - drives at the Wall with the lights off
    - rings the Clocktower’s bell thirteen times

  hungry:
    - eats the moths from round the lamp
    - dines at the weddings of strangers
    - trades a memory for noodles
    - licks the frost off the power lines
    - steals the offerings from graves
    - sings under kitchen windows
    - smells bread through three walls
    - fishes in the storm drains
    - pawns the same Watch again
    - picks the lock with a fork
    - orders for two, and waits
    - boils yesterday’s love letters
    - follows the pigeons to their patron
    - drinks the warmth from a handshake

  sad:
    - rides the night tram to the end of the line
    - phones a house that was pulled down
    - waters the plastic flowers
    - tries on coats in the lost property office
    - lies down in the road to hear it hum
    - mends things that belong to nobody
    - leaves wet footprints everywhere
    - dances with the shop dummies
    - posts apologies to random doors
    - sleeps in the laundrette’s warm drum
    - lets the stray cats in, all of them
    - tunes the radio to the gap between stations
    - fades a little, at the edges
    - picnics in the Cemetery

  desperate:
    - sells next Tuesday
    - signs without reading, in blood
    - jumps, and trusts the washing lines
    - wakes the thing under the station
    - bets a left hand on one card
    - crosses the Megahighway blindfold
    - confesses to a better crime
    - kisses the nearest enemy
    - pulls a key from an old wound
    - prays to a vending machine
    - dials the number tattooed inside one lip
    - puts on a dead officer’s uniform
    - cuts the power to the whole street
    - tells the entire truth

  hopeless:
    - gives away both shoes
    - walks into the fog with open hands
    - lets the ivy take hold
    - waits at a stop where no bus has ever come
    - digs a neat, comfortable grave
    - stops casting a reflection
    - hands the Gun to a stranger
    - says yes to everything
    - plants an orange pip in the asphalt
    - goes home, wherever that was
    - burns the maps for warmth
    - lights a candle for the enemy
    - stands still until the birds land
    - asks the dark what it would like
