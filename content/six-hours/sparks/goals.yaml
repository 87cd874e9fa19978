# Goals for a hero, under the theme that each belongs to.
blackmail:
  - Steal back the letters before they are read aloud
  - Find out who has been bleeding the family, and name a price in return
  - Swap the forged will for the true one, or the other way about
  - Buy one witness's silence with no money at all
  - Get the ledger out of the house under a borrowed cloak
  - Make the judge sign the pardon, by whatever means
murder:
  - Find the poisoner before the midnight toast
  - Make a killer confess in front of witnesses
  - Keep the ambassador alive until the carriages come
  - Move the body before anyone wants the library
  - Learn which of three old friends held the knife
  - Call off the assassin hired in a worse mood
affair:
  - End an affair without making an enemy
  - Stop the betrothal from being announced
  - Recover a ring left in the wrong bedroom
  - Get two fools who love each other onto the same boat
  - Learn who has been answering the love letters
  - Be seen falling for the wrong person, to shield the right one
ruin:
  - Bankrupt the host at the host's own card table
  - Win back the deed to the house by morning
  - Sell a fleet that sank on Tuesday, before the news arrives
  - Find a patron before the bailiffs find the door
  - Burn the only proof of the debt
  - Bring down the bank without bringing down a sister
scandal:
  - Pin an old scandal on the one who earned it
  - Prove that the heir is an impostor
  - Get tomorrow's front page away from its editor
  - Keep the portrait under its cloth
  - Have a disgraced name announced at the door, and cheered
  - Cause a scandal large enough to bury another
abandon:
  - Slip away for good with the family jewels
  - Be believed dead by morning
  - Win release from a vow made too young
  - Find the parent who left, and be recognized
  - Smuggle the prisoner upstairs out with the musicians
  - Get two passages on the dawn ship, and someone to take the second
