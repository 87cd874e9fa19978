# The game as the home page, the menus and the booklet's cover present it.
name: Midnight and SEA
pitch: "One life in two places: a city where you are “(s)he”, and a sea where you are “I”. Say the wrong word, and you fall through."
players: "{FEWEST_PLAYERS} to {MOST_PLAYERS} players"
length: An hour or two
needs: You need a folding sheet and at least {KITTY_PER_PLAYER} six-sided dice each, or one shared screen.
credit: A game by an unnamed designer, restated in our own words.
