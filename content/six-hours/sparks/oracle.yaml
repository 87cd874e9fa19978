# How likely a yes is, and the lowest face of a d6 that gives one.
likelihoods:
  - id: remote
    name: remote
    yesFrom: 6
  - id: unlikely
    name: unlikely
    yesFrom: 5
  - id: even
    name: even
    yesFrom: 4
  - id: likely
    name: likely
    yesFrom: 3
  - id: nearCertain
    name: all but sure
    yesFrom: 2

# The answers for a face next to the threshold, and for one further from it.
whenYes:
  barely: Yes, but at a price
  clearly: Yes
whenNo:
  barely: No, though very nearly
  clearly: No
