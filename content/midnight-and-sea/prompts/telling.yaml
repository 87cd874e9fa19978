# Our questions for the moments of a situation. Each list is asked in turn, so a longer one repeats
# less. {name} is the character that it happens to. The Voyager answers, except under `give-up`:
# as “she” or “he” in Midnight, and as “I” at SEA.
# Keep each under 75 letters. Saved games store the id: reword freely, but do not reuse an id.

# The Voyager has picked an entry.
chosen:
  midnight:
    - { id: how, text: "Tell us how." }
  sea:
    - { id: how, text: "Tell us how." }

# The Voyager has picked a choice with no entry, which fails without a roll.
blank:
  midnight:
    - { id: nothing, text: "What does {name} try, with nothing to fall back on?" }
  sea:
    - { id: nothing, text: "What do I try, with nothing to fall back on?" }

# The Voyager tries again, with another entry.
retry:
  midnight:
    - { id: how, text: "Tell us how, this time." }
  sea:
    - { id: how, text: "Tell us how, this time." }

success:
  midnight:
    - { id: moment, text: "At what moment does {name} know that it has worked?" }
    - { id: walks-away, text: "What does {name} walk away with, and who sees?" }
    - { id: last-word, text: "It works. Who has the last word, and what is it?" }
    - { id: nearly, text: "How close does it come to going wrong?" }
    - { id: rumour, text: "How will the street be telling this tomorrow?" }
    - { id: left-behind, text: "What state does {name} leave the place in?" }
    - { id: alone, text: "What does {name} do, once safely round the corner?" }
    - { id: surprise, text: "What goes better than {name} had any right to hope?" }
  sea:
    - { id: gives-way, text: "What gives way before me, and with what sound?" }
    - { id: changed, text: "I have my way. How am I changed by it?" }
    - { id: water, text: "What does the water do, now that I have won?" }
    - { id: bows, text: "Who looks at me differently now, and how?" }
    - { id: in-my-hands, text: "When it is over, what do I find in my hands?" }
    - { id: understand, text: "What do I understand, just for a moment?" }
    - { id: new-name, text: "What will they call me here, after this?" }
    - { id: ripple, text: "How far do the ripples go, and what do they wake?" }

# A helper takes a share of a success. The helper answers.
helped:
  midnight:
    - { id: difference, text: "What did {name} do that made the difference?" }
    - { id: owed, text: "What does {name} expect in return for the help?" }
  sea:
    - { id: difference, text: "What did I do that made the difference?" }
    - { id: owed, text: "What do I expect in return for my help?" }

burn:
  midnight:
    - { id: never-again, text: "How does it go so wrong that {name} will never do it again?" }
    - { id: saw-it-coming, text: "Who saw it coming, and what do they do?" }
    - { id: breaks, text: "It always used to work. What breaks this time?" }
    - { id: face, text: "What do we see on {name}'s face as it fails?" }
    - { id: mark, text: "What mark does this leave on {name}?" }
    - { id: who-pays, text: "It fails, and someone else pays. Who, and how?" }
  sea:
    - { id: taken, text: "How does the SEA take this from me?" }
    - { id: becomes, text: "It leaves me and swims away. What has it become?" }
    - { id: instead, text: "I reach for it, and it is gone. What is there instead?" }
    - { id: forget, text: "What do I forget as it fails?" }
    - { id: turns, text: "How does my own power turn on me?" }
    - { id: smaller, text: "What do I look like without it?" }

# The Navigator answers, and is shown what the character was avoiding or did not want.
give-up:
  midnight:
    - { id: catches-up, text: "How does it catch up with {name}?" }
    - { id: waiting, text: "{name} gets home at last. How did it get there first?" }
    - { id: quietly, text: "It comes quietly, in the end. What is the first sign?" }
    - { id: witness, text: "Who stands by and lets it happen to {name}?" }
    - { id: worse, text: "How is it worse than {name} had imagined?" }
  sea:
    - { id: tide, text: "How does the tide bring it to {name}?" }
    - { id: shape, text: "What shape does it take, when it comes for {name}?" }
    - { id: gently, text: "It is very gentle with {name}. What does it do?" }
    - { id: all-along, text: "How has it been with {name} all along?" }
    - { id: clears, text: "When the water clears, what has become of {name}?" }

# The Voyager has granted an Asset. Here {name} is the Navigator's character, who receives it.
gift:
  midnight:
    - { id: reaches, text: "How does this find its way into {name}'s life?" }
    - { id: note, text: "Word reaches {name} before morning. What does it say?" }
    - { id: stumbles, text: "{name} passes by an hour later. What is waiting?" }
    - { id: meant, text: "Was this meant for {name}, or is it an accident? Tell us." }
    - { id: luck, text: "Why does {name} not trust this piece of luck?" }
    - { id: owes, text: "Whom does {name} have to thank, and how is it done?" }
    - { id: use, text: "What does {name} see in this that nobody else has?" }
  sea:
    - { id: washes-up, text: "Where does this wash up, for {name} to find?" }
    - { id: dream, text: "How does {name} dream of this, before it comes?" }
    - { id: changed, text: "How is it changed by the time that it reaches {name}?" }
    - { id: carried, text: "What carries this across the water to {name}?" }
    - { id: always, text: "How does {name} come to have always had this?" }
    - { id: message, text: "What message goes with this to {name}?" }

# The Voyager has unburned an entry. Here {name} is the Navigator's character, who has it back.
unburn:
  midnight:
    - { id: nerve, text: "What gives {name} the nerve to do this again?" }
    - { id: reminds, text: "Who reminds {name} how it was done?" }
    - { id: scar, text: "It comes back to {name} with a scar. What is different?" }
  sea:
    - { id: returns, text: "How does the SEA give this back to {name}?" }
    - { id: where, text: "Where has it been, while {name} was without it?" }
    - { id: scar, text: "It swims home to {name}, smaller. What is different?" }

# A crossing by choice, listed under the setting that the character arrives in.
crossing:
  midnight:
    - { id: wakes, text: "Where does {name} come to, and how long has it been?" }
    - { id: brings, text: "How does {name} surface, and what is still dripping?" }
    - { id: called, text: "What calls {name} back to the city?" }
    - { id: seen, text: "Who sees {name} come up out of nowhere?" }
  sea:
    - { id: door, text: "How did I get here? What ordinary thing was the door?" }
    - { id: left, text: "How did I get here, and what did I leave on the shore?" }
    - { id: last-sound, text: "How did I get here? What was the last sound of the city?" }
    - { id: body, text: "How did I get here, and when did my body change?" }

# A slip, listed under the setting that the character is thrown into.
slip:
  midnight:
    - { id: gasping, text: "Where does {name} wake, gasping?" }
    - { id: fading, text: "What does {name} try to remember, as it fades?" }
    - { id: stranger, text: "Who is shaking {name} by the shoulder?" }
  sea:
    - { id: floods, text: "Where does the water come in, and how does it take me?" }
    - { id: frozen, text: "The city stops mid-breath. What do I see as I sink?" }
    - { id: heard, text: "Something down here heard me. What is it?" }

# Every entry on one list has burned.
last-scene:
  midnight:
    - { id: last-seen, text: "Where is {name} last seen, and by whom?" }
    - { id: room, text: "What is found in {name}'s room afterwards?" }
    - { id: last-thing, text: "What is the last thing that {name} does in this city?" }
  sea:
    - { id: last-words, text: "What are the last words that I say as “I”?" }
    - { id: become, text: "What do I become, when there is no more of me?" }
    - { id: keeps, text: "What does the SEA keep of me?" }

# The game's own rule: each side that has an unburned entry ends with what it tried to escape.
epilogue:
  midnight:
    - { id: not-needed, text: "How did {name} end up with what (s)he did not need?" }
  sea:
    - { id: not-wanted, text: "How did I end up with what I did not want?" }
