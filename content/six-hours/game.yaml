# The game as the home page, the menus and the booklet's cover present it.
name: Six Hours to Midnight
shortName: Six Hours
pitch: A masked ball. One guest wants you, one wants you ruined, and they may be the same. Every die you save tonight buys a piece of the ending.
players: One player
length: About an hour
needs: You need a handful of six-sided dice and a pencil, or just this site.
credit: A game by katamoiran, restated in our own words.
