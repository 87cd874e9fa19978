# The questions that the site's own pages answer. They are searched, and never shown.
# Under a section, each key is a few words of the sentence that answers: see docs/search.md.

start:
  making up a story: >-
    What is role-playing? What is an RPG or a tabletop roleplaying game? I have never role-played
    before.
start#worries:
  nobody has to act: Do I have to act or do voices? Do I need to be a good writer? I am shy.
start#d6:
  an ordinary die with six sides: What is a d6? What does d6 mean?
games:
  saved games: >-
    Where are my saved games? How do I save or load a game? How do I make a backup? Restore, import
    or export a file? How do I delete a game? Continue where I left off? Move my game to another
    device?
glossary:
  terms: What does this word mean? List of terms and definitions? Dictionary of jargon?
about#credits:
  by the designer who publishes as: Who made these games? Who are the authors? Which fonts are used?
about#unofficial:
  neither designer has endorsed this site: >-
    Is this site official? What is the licence or copyright? Did the designers approve it?
about#themes:
  both games are meant for adults: >-
    Are these games for children? Content or trigger warnings? Age rating? Safety tools?
about#privacy:
  there is no account, no tracking: >-
    Is my data private? Do I need an account or login? Do you use cookies? Who can read what I write?
about#offline:
  from then on it works with no network: >-
    Does it work offline? Can I use it without internet or wifi? How do I update the site?
  choose install or add to home screen: Can I install it as an app on my phone?
