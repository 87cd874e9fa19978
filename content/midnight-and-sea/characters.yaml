# Our ready-made characters. The first is also the one that the book lends to a reader.
# Give each side six dice, so that it is legal under both readings of the starting dice.
# An entry stands under its choice:
#   in Midnight: scared, angry, hungry, sad, desperate, hopeless
#   at SEA: convince, defend, impose, improve, impress, overcome
# What is read out about each character is in prompts/introductions.yaml, under the same id.

- id: wren
  name: Wren
  midnight:
    who: A courier who never sleeps
    seeks: Transit Docs
    shuns: the Gang Leader
    entries:
      scared: { name: runs for the rooftops, dice: 3 }
      angry: { name: breaks something dear, dice: 2 }
      desperate: { name: sells a secret, dice: 1 }
  sea:
    who: A pilot of drowned roads
    seeks: my brother's voice
    shuns: to be remembered
    entries:
      convince: { name: telling their fortune, dice: 2 }
      defend: { name: turning to foam, dice: 1 }
      overcome: { name: reading the currents, dice: 3 }

- id: osei
  name: Osei
  midnight:
    who: A duelist with a bad hand
    seeks: Medicine
    shuns: the Dueling Grounds
    entries:
      angry: { name: draws first, dice: 3 }
      sad: { name: plays the old record, dice: 1 }
      hopeless: { name: walks into the rain, dice: 2 }
  sea:
    who: A whale-caller
    seeks: Divine Favor
    shuns: silence
    entries:
      impose: { name: singing the deep note, dice: 3 }
      improve: { name: fasting, dice: 1 }
      impress: { name: calling the orcas, dice: 2 }

- id: marrow
  name: Marrow
  midnight:
    who: A street surgeon
    seeks: Fuel for the clinic
    shuns: a former patient
    entries:
      scared: { name: goes very still, dice: 2 }
      hungry: { name: calls in a debt, dice: 2 }
      desperate: { name: cuts to the bone, dice: 2 }
  sea:
    who: A keeper of lost names
    seeks: the Well of Records
    shuns: to wake
    entries:
      convince: { name: saying their true name, dice: 3 }
      defend: { name: hiding in ink, dice: 2 }
      improve: { name: forgetting a year, dice: 1 }

- id: juno
  name: Juno
  midnight:
    who: A cultist with doubts
    seeks: an Access Key
    shuns: being believed
    entries:
      scared: { name: prays aloud, dice: 1 }
      angry: { name: starts a fire, dice: 3 }
      sad: { name: finds a crowd, dice: 2 }
  sea:
    who: A small, new god
    seeks: one true worshipper
    shuns: Infernal Debt
    entries:
      impose: { name: raising the tide, dice: 3 }
      impress: { name: shining, dice: 2 }
      overcome: { name: walking on it, dice: 1 }

- id: tick
  name: Tick
  midnight:
    who: The Clocktower's last mechanic
    seeks: a certain Watch
    shuns: the dawn
    entries:
      hungry: { name: picks a pocket, dice: 2 }
      desperate: { name: stops every clock, dice: 3 }
      hopeless: { name: takes things apart, dice: 1 }
  sea:
    who: A diver in a glass suit
    seeks: Eden
    shuns: to touch bottom
    entries:
      defend: { name: sinking out of reach, dice: 3 }
      improve: { name: mending my seams, dice: 1 }
      overcome: { name: holding my breath, dice: 2 }

- id: sable
  name: Sable
  midnight:
    who: A Suit, recently fired
    seeks: a Car
    shuns: Uptown
    entries:
      scared: { name: lies beautifully, dice: 3 }
      hungry: { name: orders for two, dice: 1 }
      desperate: { name: signs anything, dice: 2 }
  sea:
    who: A merchant of weather
    seeks: an Island
    shuns: a fair price
    entries:
      convince: { name: bottling a storm, dice: 2 }
      impose: { name: buying the wind, dice: 2 }
      impress: { name: giving it all away, dice: 2 }

- id: pike
  name: Pike
  midnight:
    who: A guard who left the Wall
    seeks: Food for six
    shuns: old comrades
    entries:
      angry: { name: stands in the way, dice: 3 }
      sad: { name: whistles for the dog, dice: 2 }
      hopeless: { name: follows orders, dice: 1 }
  sea:
    who: My own great-grandchild
    seeks: forgiveness
    shuns: the Whirlpool
    entries:
      convince: { name: remembering tomorrow, dice: 2 }
      defend: { name: growing a shell, dice: 3 }
      improve: { name: asking the dead, dice: 1 }

- id: nilo
  name: Nilo
  midnight:
    who: A pirate broadcaster
    seeks: Bandwidth
    shuns: being seen
    entries:
      scared: { name: kills the lights, dice: 2 }
      angry: { name: tells the whole city, dice: 3 }
      hungry: { name: trades a rumor, dice: 1 }
  sea:
    who: A shoal in one coat
    seeks: a single body
    shuns: the net
    entries:
      defend: { name: scattering, dice: 2 }
      impose: { name: moving as one, dice: 3 }
      impress: { name: flashing silver, dice: 1 }
