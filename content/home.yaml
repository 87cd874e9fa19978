# The top of the home page. What it says of each game is in that game's game.yaml.
# {time} is how long the scene at /start/ takes, counted from its words.

heading: Two games, after dark
lede: Role-playing games, in which you make up a story and dice make trouble. Learn them and play them here, with no account.
start: Never played one? Try it in {time}
