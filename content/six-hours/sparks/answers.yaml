# Suggestions for the questions that a player answers during the game.

# The Lover's goal.
loverGoal:
  - Be on the dawn ship, under any name
  - Break a betrothal without breaking a family
  - See a father's murderer named
  - Buy back the estate, acre by acre
  - Get a younger sister out of this house
  - Burn the contract
  - Take a seat on the council
  - Be free of a patron
  - Publish the book that would hang its author
  - Learn who paid for all those years of school
  - Keep an oath made at a deathbed
  - Steal the Gift
  - Clear a dead friend's name
  - Be chosen once for no advantage
  - Bring an exile home
  - Walk out by the front door, unmasked

# The Rival's scheme.
scheme:
  - Take the seal of the city, and the city with it
  - Marry the heir, and be widowed by spring
  - Have you hanged for tonight's murder
  - Start a war, having bought all the powder
  - Read every secret in the house aloud at midnight
  - Put an impostor in the host's place
  - Call in every debt in the room at once
  - Burn the house with the evidence inside
  - Sell the guest list to the secret police
  - Have your family struck from the rolls
  - Poison the toast, and sell the cure
  - Get the will changed before the old man dies
  - Be thanked for saving everyone from a plot of their own making
  - Leave wearing your name
  - Hand the harbor to a foreign fleet
  - Make you do the unforgivable thing yourself

# Why the Lover wants you.
desire:
  - I am the only one here who has never asked for anything.
  - I once did a kindness in the dark, and never learned for whom.
  - I look like someone who did not come back.
  - I am the worst possible choice, and therefore a choice.
  - I saw through the act at once, and kept it to myself.
  - I said no, and nobody ever had.
  - My letters were meant for another, and were read until they fell apart.
  - I am a way out.
  - We are guilty of the same thing.
  - It began as an assignment.
  - I lose so gracefully.
  - I was there on the worst night, and have never spoken of it.

# Why the Rival hates you.
hatred:
  - I was given what was promised to another, and did not even want it.
  - I saved a life that was supposed to end.
  - I laughed, once, and do not remember it.
  - My family's fortune used to be someone else's.
  - I was loved first.
  - I left, and the one who stayed paid for us both.
  - I told the truth at the inquest.
  - I forgave the injury, in front of everyone.
  - We have the same father, and I have his name.
  - I saw the begging.
  - I won the duel by turning early.
  - I am what the same start in life might have made.

# What you are hiding.
secret:
  - The person whose name I use is buried in another country.
  - I wrote the letter that began all this.
  - I am already married.
  - I was paid to come, and have spent the money.
  - I could have opened the door that night, and I stood and listened.
  - "There is nothing left: even the costume is owed for."
  - I was born in the kitchens of this house.
  - I sent the Gift.
  - I have been informing on my friends for years.
  - The famous deed was my servant's.
  - I do not mean to see the morning in this city.
  - I want to fail.

# Questions to leave open as threads.
threads:
  - Where is the guest of honor?
  - Who sent the Gift?
  - What does {other} know?
  - Who else has a key?
  - Why was I invited?
  - Whose blood is on the stair?
  - What did {other} drop into the fountain?
  - Who is the guest that nobody can name?
