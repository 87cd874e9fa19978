# What the table hears as it meets each character. All of it is ours.
# {name} is the character, and {other} is the character in the next seat.
# Name no list item, because a table may have struck it. Saved games store a question's id.

# For the ready-made characters, by their ids in ../characters.yaml. Keep each text under 100 letters.
# A side's text is shown only while that side's who, need and fear are as we wrote them.
characters:
  wren:
    midnight: Reads every letter before delivering it. Last night, one was an order for Wren's death.
    sea: I steer by streets that sank before I was born. My brother went down one, singing.
    question: What did {name} once deliver to {other}, already opened?
  osei:
    midnight: Won thirty duels. Now hides the tremor in a beautiful glove, and is due to fight again.
    sea: I sing, and huge things rise to listen. Lately fewer come, and I do not know why.
    question: Whom did {name} fight for {other}'s sake, and was it worth it?
  marrow:
    midnight: Mends anyone, on a kitchen table, by a dying generator. Made one mistake, and it lived.
    sea: I keep the names that nobody answers to. Mine is in here somewhere.
    question: What did {name} take out of {other}, and keep?
  juno:
    midnight: Made up a prophecy for a joke. It came true, and now they follow Juno everywhere.
    sea: I am nine days old and can work one miracle, badly. I would love to be asked.
    question: What did {name} foretell for {other}, and how much has come true?
  tick:
    midnight: Keeps the hands at twelve with wire and spit. If they ever move, the night will end.
    sea: I have been falling for years, with a crack across my visor. The view is wonderful.
    question: What did {other} bring {name} to mend, and why is it still not ready?
  sable:
    midnight: Still dresses for the office and dines on its account. Has told nobody, and never will.
    sea: I have fog by the yard and thunder in jars. I cheat everyone, as a mark of respect.
    question: What does {other} believe about {name} that is a lie?
  pike:
    midnight: Was told to fire, and opened the gate instead. Five children came through, and stayed.
    sea: I come from a hundred years on. I know what I did, and have swum back to say sorry.
    question: What did {other} see {name} do, on the night of the gate?
  nilo:
    midnight: The whole city knows the voice, and nobody the face. Moves the aerial every night.
    sea: I am ten thousand small fish who agreed to be someone. Some of me want to leave.
    question: Which of {other}'s secrets has {name} never put on the air?

# For any other character. Each seat is asked a different one, so write at least eight.
questions:
  - { id: owes, text: "What does {name} owe {other}, and why is it still unpaid?" }
  - { id: seen, text: "What did {name} once see {other} do, and never mention?" }
  - { id: door, text: "When did {name} last knock at {other}'s door, and what for?" }
  - { id: at-sea, text: "{name} has met {other} at SEA. Which of them remembers it?" }
  - { id: keeps, text: "What of {other}'s does {name} carry everywhere?" }
  - { id: lie, text: "What lie did {name} tell to keep {other} safe?" }
  - { id: lost, text: "Whom did {name} and {other} both lose?" }
  - { id: envy, text: "What does {other} have that {name} would never admit to wanting?" }
