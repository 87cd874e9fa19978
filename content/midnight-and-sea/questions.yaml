# The questions that each section answers, in players' words. They are searched, and never shown.
# Under a section, each key is a few words of the sentence that answers: see docs/search.md.

"#two-settings":
  each player has one character, who lives in both: >-
    What is this game about? What is the premise? What are the two worlds? What is the difference
    between Midnight and the SEA? Do I have one character or two? Am I the same person in both
    settings? What is the theme or genre? Why are there two places? City versus SEA? How do the two
    settings differ? Which is for acting and which for reacting?
  there is a city called midnight: What is Midnight? What is the city like?
  under the city is the sea: >-
    What is the SEA? What does SEA stand for? Is it a real ocean, a dream or cyberspace?
  mind how you speak of them: >-
    Do I speak in first or third person? Which world uses which point of view? How do I narrate in
    each setting? Which pronoun do I use where?

"#overview":
  gather or more players: >-
    How many players is it for? How many players? How many people do we need? Can two people play? Can I play solo? Minimum
    group size?
  take turns: >-
    How do we play? How does the game work? Give me a quick summary of the rules. What are the
    basics? Midnight and SEA in a nutshell? How do I explain or teach it to new players? Short
    version for a beginner? What is the core loop?
  there is no game master and no winner: >-
    Is there a GM? Do we need a game master or DM? Who runs the game? Is it competitive or
    cooperative?

"#players":
  you need a folding sheet each: >-
    What do we need to play? What materials, supplies or equipment? What kind of dice?

"#by-hand":
  correct by hand changes whatever you need: >-
    How do we fix a mistake? Can I edit a sheet manually? I tapped the wrong thing, can I undo it?
    How do I override the app? Can we adjust the dice count by hand? The site got it wrong. I
    entered a typo. Can we house rule something?
  where the sheet is unclear we make a ruling: >-
    What does Our ruling mean? Are these the official rules? Which parts did you make up or add?
    What is original and what is yours?
  with no designer's name: Who wrote Midnight and SEA? Who is the designer or author?
  the limit of seats: What is the maximum number of players?

setup#kitty:
  pour six-sided dice for every player into the middle: >-
    How big is the kitty? How many dice go in the middle? How many dice per player? How do we set up
    the table? What size is the central pot for four players? How many dice in the shared pile for
    three people? How many dice do we need in total? What is the heap in the centre? What is the
    dice count for 5 people? There are six of us, how many dice? What is the starting kitty? How do
    we fill the bowl?
  the game lasts only as long as it does: >-
    How long does a game take? Can we make it shorter or longer?

setup#the-sheet:
  crease it lengthwise into thirds: >-
    How do I fold the sheet? How do I fold the paper? What are the dotted lines for? Do I print it
    double sided? How does the character sheet work? Folding instructions? Is it a trifold? Where do
    I crease the page? Why is the sheet folded? How do I prepare the printout?
  in midnight, fold the right panel in: >-
    Which side of the sheet should be showing? Which flap do I fold for the SEA? How do the arrows
    line up? Which panel goes on top? Which way do I flip my sheet?

setup#entries:
  in midnight the character has reactions: >-
    What is the difference between an Action and a Reaction? What are my skills, stats or abilities?
    Which list do I use in which world? What are my character's moves? Actions vs Reactions? Are
    Reactions for Midnight and Actions for the SEA?
  make them up, a few words each: >-
    What do I write on the lines? How do I come up with Actions and Reactions? How do I fill in my
    Burn Lists? How does character creation work? Is there a list of skills to pick from? Examples
    of entries? What are the twelve prompts? What goes next to scared or angry? What are the six
    choices? What makes a good Action? Do I invent my own?
  any choice may be left blank: >-
    Do I have to fill in every line? Can I leave some empty? How many entries do I start with? Must
    I write all six?

setup#starting-dice:
  each of your two lists starts with dice to share: >-
    How many dice do I start with? How many points do I get at character creation? How do I
    distribute my starting dice? How do I allocate dice to my Actions and Reactions? Is it 12 dice
    per list or in total? Twelve each or twelve altogether? How do I split dice among my skills? Is
    it 12 dice per side? What is my budget for a new character? How do I give my entries their
    values?
  commit at least of them before play begins: >-
    Do I have to spend all my dice at the start? What is the minimum that I must assign? How many
    must I commit?
  no entry has a maximum: >-
    Can I put all my dice on one entry? Is there a cap on one skill? Maximum dice on an Action? Max
    dice on one entry at the start?
  whatever you keep back is that list's pool: >-
    Can I hold some dice back at the start? What happens to dice that I do not assign?
  an entry's value is how many dice you will roll: What does the number beside an entry mean?

setup#needs-and-wants:
  write who she is, one thing that she needs: >-
    Need? What does my character need? What do I write for needs and avoiding? What is my
    character's motivation? How do I choose goals, desires and fears? What is she avoiding? What is
    my identity or concept? What drives my character? What is the avoid thing? What are needs and
    wants for? What does she not need?
  answer who am I, and finish I want: >-
    What do I put for I want and I do not want? What goes under Who am I? What is the difference
    between a need and a want?
  any of the four may be a person, place or thing: >-
    Must my need come from the lists? Can a want be something abstract? Can I make up my own desire?
  use them to note the longings: What are the Needs and Avoids boxes for? The extra four boxes?

setup#first-voyager:
  whoever tells theirs best goes first: >-
    Who goes first? Who starts? How do we pick the first player? Who takes the first turn? How do we
    decide the starting player? Why do we tell a dream? How does the game begin? Who is the first
    Voyager? What if nobody remembers a dream? Who kicks off?
  every character begins in midnight: >-
    Which world do we start in? Where do characters begin? Can I start in the SEA?
  the player on their left is the navigator: Who is the first Navigator?

setup#make-a-character:
  what you write here goes with you: >-
    Is there a character builder? Make a character online. Generate a random character for me.
    Character creator tool? Are there ready-made or pregenerated characters? Where do I build my
    character? Can I share my character by link?

situations#a-turn:
  every turn is one situation: >-
    What happens on a turn? What are the steps of a turn? What is the sequence of play? What do I do
    on my turn? How does a round go? What is the turn structure? In what order do things happen in a
    scene? Is there a flowchart? Walk me through a turn step by step. What are the phases? What is
    the order of play? Turn summary? How does a situation go from start to finish? What comes after
    framing?

situations#framing:
  the navigator sets the scene: >-
    What does the Navigator do? Who describes the scene? How do I frame a situation? I am the
    Navigator, what now? Who narrates the set-up? How do I start or create a scene for another
    player? What is the Navigator's job or role? Who comes up with the situation? It is my turn to
    navigate. How do I open a scene? Who is the GM this turn? Tips for the Navigator?
  dangle what she needs, or close in: >-
    What should the scene be about? Must the situation involve their need or want? How do I make a
    good challenge, problem or obstacle? What do I base a scene on?
  describe it until something has to be done: >-
    How much should I describe? When do I stop narrating? Can the Navigator say what my character
    does?

situations#lists:
  build the situation from that setting's lists: >-
    Where are the lists of people, places and things? I need ideas for a scene. Which locations are
    there? Which NPCs can I use? Random props, objects or elements? Give me inspiration or a prompt.
    Who lives in the city? What can be found in the SEA? Can I use the other world's list? Is there
    a table of people, places and things? What can I put in a scene? Suggest a location or a
    character to meet.
  use at least one item: >-
    How many items must I use? Do I need one from each list? Do I have to use the lists?
  the game never says what a metronome is: What do the strange names on the lists mean?

situations#circled-items:
  with at least one circled item in it, add a die: >-
    Why do I circle things? What do circled items do? What do I get for reusing an item? Is there a
    bonus for bringing back a person or place from earlier? Does the Navigator earn a die for a
    callback? Recurring characters or locations? Can I use the same element again? Which pool gets
    the circle die? Reward for reincorporating something? I reused something that I had circled.
    What is the circle bonus? The same NPC or place turns up again.
  only your own circles pay, and one die at most: >-
    Do two circled items give two dice? Do other players' circles count? Does an item that I just
    circled count?

situations#handover:
  the turn passes to the right: >-
    Whose turn is next? Who goes next? Which way does play pass? Clockwise or counterclockwise? Left
    or right? What is the turn order? Who is the next Voyager? What happens after a scene ends?
    Which direction do we go round the table? My turn is over, now who? Who plays after me? Do we
    pass to the left? The situation is over, who is up?
  the old voyager becomes their navigator: >-
    Who is the next Navigator? How do the roles rotate? When do we switch roles? Who navigates for
    whom? Do I navigate after my turn?

resolving#choosing:
  pick one of the choices of the setting: >-
    How do I respond to a situation? How do I choose what to roll? What does the Voyager do? How do
    I pick a choice? What do I do once the scene is described? How do I decide my approach or
    feeling? Do I choose before the stake is set? Do I choose from the six choices of my setting?
    How do I react? Which option do I pick?
  the entry on that line is the one that you must try first: >-
    Which entry do I use first? Can I use any Action that I like? Which skill do I roll? Must I use
    the one that the arrow points to?
  a choice whose line is blank: >-
    What if I pick an empty line? There is nothing written next to my choice. Does a blank choice
    burn anything? Can I choose an option with no entry? I picked a choice with nothing on it. That
    line has no entry.

resolving#stake:
  does the navigator take dice out of the kitty: >-
    Who sets the difficulty? How is the target number decided? How many dice can the Navigator
    stake? What is the maximum stake? What is the minimum bet? How hard can I make it? How many dice
    do I take from the kitty? When is the stake set? Can I stake zero or six? How much should I
    wager? How many dice does the Navigator put up? Do I stake before or after they choose? How does
    the Navigator set the stake? What is the range of difficulty? How many dice can I put on the
    line?
  nobody rolls these dice: >-
    Does the Navigator roll? Are the staked dice rolled? Why not always stake the most? What does
    the stake mean?

resolving#rolling:
  if it is greater than the number of dice staked: >-
    What do I need to roll? How do I know if I succeed? What number must I beat? How does a roll
    work? What counts as a success? How do I resolve a situation? The stake is 3, what do I need?
    How high do I have to roll? Did I pass? Do I need to roll over the stake? What beats a stake of
    5? Is one high die enough? How do I read my roll?
  a tie fails: >-
    What happens on a tie? My die equals the stake. Is matching the stake enough? Do I have to beat
    it or just meet it? I rolled the same number as the difficulty. Who wins a draw? I rolled a 3
    against a stake of 3. My highest die is the same as the stake. Equal or greater?
  roll as many dice as the entry's value: >-
    How many dice do I roll? Do I add the dice up, or together? Is it the sum or the highest die? Which die
    counts? Do I total them?

resolving#bonus-dice:
  on a reaction, each that you roll is a new die: >-
    What do 1s do? I rolled a 1 in Midnight. Do ones give me anything? What are bonus dice? I rolled
    snake eyes. Is any number special? What do ones and sixes do? I rolled two 1s on a Reaction.
    When do I get free dice for my pool? Does a 6 count in Midnight, or a 1 at SEA?
  on an action, each is a new die in your sea pool: >-
    What do 6s do? I rolled a 6 at SEA. Do sixes give extra dice? Are there criticals? I rolled two
    sixes. Do dice explode?
  bonus dice are paid on every roll: >-
    Do I get bonus dice if I fail? Do bonus dice come from the kitty? Do Asset dice count for the
    bonus?

resolving#success:
  you win the staked dice: >-
    What happens when I succeed? What do I get for winning a roll? I beat the stake, now what? Where
    do the dice that I won go? Who gets the staked dice? Can I split my winnings between pools?
    Which pool do won dice go in? Do I keep the stake? I passed the roll. How do I earn dice? I won,
    what do I take? I made the roll. Can all of the stake go in one pool? I resolved it, how do I
    divide the dice?
  the situation ends the way the voyager wished: Who narrates a success?

resolving#reward:
  the voyager gives the navigator's character one of two presents: >-
    What does the Navigator get when I succeed? What do I give the Navigator? Does the Navigator
    gain anything? What do I owe the Navigator after a win? Who chooses the gift? What is in it for
    the Navigator? What is the Navigator's prize or payment? Must I reward the Navigator?
  an asset, whose value is how many of the rolled dice beat the stake: >-
    How do I get an Asset? How much is the new Asset worth? How is an Asset's value worked out?
    Where do Assets come from? Who picks the Asset? How big is the Asset that I give? Three of my
    dice beat the stake, what is the Asset worth?
  burned entries back, unburned: >-
    Can I get a burned Action back? How do I unburn an entry? Can a burned Reaction be restored,
    recovered or healed? Is burning permanent? How many dice does a revived entry have? How do I
    regain a lost skill? Can I get a crossed out entry back? Can I undo a burn? Can I bring back a
    checked off Action?

resolving#failure:
  the entry that you rolled burns: >-
    What happens when I fail? I failed my roll, now what? None of my dice beat the stake. What does
    burn mean? When does an entry burn? Do I lose my skill if I miss? What do I cross off after a
    bad roll? What is the consequence of failing? I rolled too low. Can I still use a burned Action?
    I lost the roll. I did not beat the stake. I missed. What do I lose on a failure? Why check off
    an entry?

resolving#retry:
  you may try again with a different one: >-
    Can I reroll? Can I try again after failing? Do I get a second chance? Can I make another
    attempt? Can I roll the same entry again? How does a retry work? Can I have another go? I
    failed, can I use a different Action? Can I push on with another Reaction? One more try?
  it can come from anywhere on the same list: >-
    Which entry can I use for a second attempt? Must the retry match my choice? Can I retry an
    Action with a Reaction?
  for as long as you have entries to lose: How many times can I retry? Can I keep trying?
  a retry faces the same stake: Does the difficulty change on a retry? Is there a new stake?

resolving#price-of-a-retry:
  each time the voyager tries again, the navigator may do one of two things: >-
    What does it cost to try again? Is there a penalty for a retry? What can the Navigator do to me
    when I retry? What is the catch or downside of a second attempt? Is retrying free? They are
    trying again, what do I get to do as Navigator? What is the risk in retrying?
  impose a liability, worth as much as the new entry: >-
    How do I get a Liability? When can the Navigator give a Liability? How much is a new Liability
    worth? Where do Liabilities come from?
  convert any one reaction into an action: >-
    How does converting work? Can the Navigator turn my Reaction into an Action? Can a Reaction be
    moved to the other list? Can an Action become a Reaction?

resolving#giving-up:
  the voyager lets it go, and nothing more burns: >-
    Can I give up? What if I do not want to try again? Can I concede, quit or surrender? Can I walk
    away from a situation? Can I just accept the failure? Do I have to retry? Can I stop trying and
    back out? How do I cut my losses? Can I bail? Can I let it go? I would rather not burn any more.
    Can I forfeit, pass or abandon the scene? Can I just stop?
  the staked dice go back: >-
    What happens to the stake if I give up? Where do dice go if nobody wins them?
  the navigator may tell how the character gets: >-
    Who narrates when I give up? What happens in the story if the situation is not resolved?

resolving#try-a-roll:
  now take wren's place as voyager: Can I practise a roll? Let me test rolling.

assets#items:
  an asset or a liability is a person, place or thing: >-
    What are Assets and Liabilities? What can be an Asset? Can a person or a place be a Liability?
    What is the difference between an Asset and a Liability? Must an Asset come from the lists? What
    kinds of things count? Is there gear, equipment or an inventory? What does an Asset's value
    mean? Examples of Assets and Liabilities?
  your sheet has four boxes: Where do I write Assets and Liabilities on my sheet?

assets#using-assets:
  can say how an asset helps, roll that many more dice: >-
    How do I use an Asset? What does an Asset do? How many dice does an Asset add? How do I get
    extra dice on a roll? Can my item or ally boost this roll? Do I have to justify an Asset? Can I
    bring in my gear? How do I improve my chances? I have an Asset that fits. When can I add an
    Asset? Can I roll more dice?
  fail, and the asset is lost: >-
    Do I lose an Asset if I fail? What happens to my Asset on a failed roll? Can an item be
    destroyed?
  succeed, and you keep it: >-
    Is an Asset used up? Can I reuse an Asset? Do I keep it after using it? Does an Asset go away
    after use? Is it single use?

assets#using-liabilities:
  its value is added to the stake: >-
    What does a Liability do? How does the Navigator use a Liability against me? Does a Liability
    raise the difficulty? Can a Liability push the stake above 5? Who brings in a Liability? Can my
    weakness or drawback make a roll harder? The stake is already at the cap. How much does a
    Liability add? When can I invoke their Liability? What if the stake would be 6 or more?
  you are rid of that liability: >-
    How do I get rid of a Liability? How do I remove, clear or erase a Liability? When does a
    Liability go away? Are Liabilities permanent? Does it stay if I fail?
  any number of assets and liabilities: >-
    Can I use several Assets at once? Do multiple Liabilities stack? Can I use a SEA Asset in
    Midnight? More than one Asset on a roll?

burning#buying:
  until you spend them on new entries: >-
    What do I do with the dice in my pool? How do I spend the dice that I won? How do I get a new
    Action or Reaction? How do I learn a new skill? How do I level up? Is there advancement or
    experience? What are pools for? How much does a new entry cost? How does my character grow? How
    do I buy an entry? I have dice saved up. What can I purchase? Can I write another Reaction
    during play?
  spend between situations, on new entries or live ones: >-
    When can I spend dice? Can I add dice to an existing entry? Can I improve, upgrade or increase a
    skill? Can I buy in the middle of a scene? How do I make an Action stronger? Can I put more dice
    on an Action that I already have? Can I raise an entry's value?
  anything except what has burned: >-
    Can I rewrite a burned entry? Can I buy the same Action again? Can I rebuy what I lost?

burning#slots:
  each burn list has one line for each of its choices: >-
    How many entries can I have? What is the maximum number of Actions or Reactions? Is there a
    limit on skills? My list is full. I have run out of lines. How many slots are there? Can I have
    a seventh? No room or space left on my sheet. Can I have more than six Actions? All my lines are
    taken. Where do I write a new entry?
  a line holds one live entry, and a burn frees it: >-
    Can two entries share a line? Can I reuse a burned line? Does a burned entry still take up a
    slot? Can one choice have several Actions? What if an entry drops to zero dice?

burning#related-entry:
  when a reaction burns, you may write a related action: >-
    Do I get anything when an entry burns? What is a related entry? My Reaction burned, do I get an
    Action? Can I replace a burned entry? Is there an upside or compensation for burning? Does a
    burned skill turn into something in the other world? Can I get a new Action from a burned
    Reaction? What grows from a burn? What counts as related?
  when an action burns, you may write a related reaction: My Action burned, can I write a Reaction?
  it is not free, its dice come from your pool: >-
    Is the related Action free? Which pool pays for a related entry? Can I take one with an empty
    pool?

burning#being-out:
  you are out, you can no longer be the voyager: >-
    When am I out of the game? All my Actions are burned. All my Reactions are gone. What if
    everything is burnt? Can I be eliminated or knocked out? Can my character die? I have no entries
    and no dice left. I have run out of skills. What is a last scene? No Reactions left. My last
    Action just burned. Am I out? My whole list is crossed off. Can I lose the game?
  skipped as voyager, but still navigates: >-
    What do I do once I am out? Can an eliminated player still be Navigator? Do we skip their turn?
    Can I come back in?
  with nothing live in your setting: I have nothing to roll in this world. Nothing left to use here.

crossing#by-choice:
  to interface with the sea, take die off any reaction: >-
    How do I get to the SEA? How do I switch worlds? What does it cost to cross over? How do I
    travel or move between settings? Can I change worlds on purpose? How do I leave Midnight? How do
    I dive or jack in? Can I enter the SEA voluntarily? How do I go to the other side deliberately?
    How do I go to the SEA? How do I interface? What is the price of crossing by choice? Can I
    choose to swap worlds?
  to enter midnight, take die off any action: >-
    How do I get back to Midnight? How do I leave the SEA? How do I return to the city? Which die do
    I pay to go back? How does the Voyager get back to Midnight on purpose? How do I surface, wake
    up or log out?
  cross on your own turn: When can I cross? Can I switch settings in the middle of a scene?

crossing#slip-at-sea:
  call your own character he or she, and you have slipped: >-
    I said she at SEA. I said he by accident. I used third person in the SEA. What if I use the
    wrong pronoun at SEA? I called my character by name underwater. I accidentally said she instead
    of I. I forgot to speak in first person. Why was I kicked out of the SEA? I talked about myself
    in third person in the water. Third person slip? I said her or him in the SEA. I misspoke at
    SEA.
  it costs no die, but the situation ends unresolved: >-
    Do I lose a die for slipping at SEA? Can I go back to the SEA scene after a slip? What happens
    to the situation when I slip out of the SEA?
  at sea, the voyager tells every action in the first person: How must I talk at SEA?
  only the voyager can slip: >-
    Can the Navigator slip? Does table talk or speaking out of character count? Who can slip?

crossing#slip-in-midnight:
  say I, and it costs you a die: >-
    I said I. I said I by accident in Midnight. I used first person in Midnight. What if I use the
    wrong pronoun in the city? What is the penalty for saying I? Someone said me or my in Midnight.
    I accidentally said I instead of she. I forgot to speak in third person. Which die do I lose for
    a slip? Why did I fall into the SEA? First person slip? I misspoke in Midnight. I talked as
    myself in the city. A player said I while in Midnight.
  when the character next returns to midnight it resumes: >-
    What happens to the interrupted scene? When does a suspended situation resume? Do we pick up
    where we left off? What does in medias res mean? Is the Midnight scene paused or frozen? I am
    back in Midnight with an unfinished scene.
  in midnight, the voyager tells every reaction in the third person: How must I talk in Midnight?

ending#last-dice:
  when its last dice are staked, play that situation out: >-
    When does the game end? How does the game end? What happens when the kitty runs out? The pot is
    empty. No dice are left in the middle. What triggers the endgame? When is the game over? When do
    we stop playing? Do we finish the final scene? Only a few dice are left in the kitty. The kitty
    is empty. I staked the last dice. We are out of dice in the middle. Is this the last turn?
  nobody counts dice, and nobody wins: >-
    Who wins? How do I win the game? Is there a score? Does the player with the most dice win?
  the game ends whether they are won or not: >-
    What if the last roll fails? Do the final dice go back and play continue?

ending#epilogue:
  what you may tell depends on what you have left: >-
    How does the epilogue work? What do we narrate at the end? What happens to my character after
    the game? How do we wrap up the story? Who gets an ending? What do we do once the game has
    ended? Closing narration? What is my character's fate? Do I get an epilogue if everything
    burned? What happens after the last situation? The game is over, what do we say? What do I get
    to tell at the end? Final narration?
  with an unburned action, you may tell: >-
    What are unburned Actions and Reactions good for at the end? Do surviving entries matter?
  we take the not at its word: >-
    Why do I end up with what I did not want? Is the not a typo? Is there a happy ending? Do I get
    what I wanted in the end?

optional-rules#helping:
  the voyager may call another character into the situation: >-
    Can another player help me? Can I ask a friend for help? How do I bring someone else into my
    scene? Can we team up or work together? Can two characters be in one scene? How do I call for
    backup? Can another player join my scene? Can I invite another character? Is there teamwork?
  it costs die if they are in the same setting: >-
    What does help cost? Can someone in the other world help? Who pays for a helper? How many dice
    to call someone in?
  may walk in uninvited: >-
    Can I join someone else's scene? Can I jump in, butt in or intervene without being asked? Can I
    assist on another player's turn?

optional-rules#helper-value:
  one who acts as an asset adds that many dice: >-
    How many dice does a helper add? What does a helper do? How much is a helper worth? What bonus
    does assisting give? Does the helper roll? Which entry does a helper use? How does a helper
    affect the roll? Is a helper an Asset or a Liability?
  one who acts as a liability adds that much to the stake: >-
    Can a helper work against me? Can I hinder or sabotage another player? Can I join to make the
    roll harder? Can a helper betray the Voyager?
  a helper picks a live entry, never burns: >-
    Does a helper's entry burn on a failure? What does a helper risk? Can the Navigator help?

optional-rules#helper-shares:
  helpers who were assets split the kitty dice: >-
    Do helpers get a share? How do we split the winnings with a helper? What do I get for helping?
    Is there a reward for assisting? How are won dice divided among helpers? Does my friend get a
    cut? My friend helped, how do we divide the dice? Does the helper get paid? Who gets the spoils?
  helpers who were liabilities split the value: >-
    What does a hindering helper get? Who shares the Navigator's Asset?
  shares are even: What if the dice do not divide evenly? Who gets the remainder or odd die?

optional-rules#audience:
  each of them may take a die from the kitty and give it: >-
    What do the other players do? What can I do when it is not my turn? Can spectators award dice?
    Can we reward good roleplay? What do those who are watching do? Is there fan mail? Can onlookers
    or bystanders tip a die? Can I give a die for a great description? How many dice can the
    Audience hand out? I am not in the scene. Where do applause dice come from? Can I give a die for
    good narration? I am just watching. How do Audience awards work? Can the rest of the table vote
    or give points?

playing-well#scenes:
  say where they are, who is there: Any tips for the Navigator? How do I make a good scene?
playing-well#dangers:
  let the stake say how much it matters: Any advice on a fair stake? How do I make it dramatic?
playing-well#stuck:
  ask the voyager: I am stuck. I cannot think of anything. I have no ideas. My mind is blank.
playing-well#pause:
  anyone may pause the game: >-
    A scene makes me uncomfortable. Is there an X-card or a safety tool? How do I pause or skip a
    scene?
playing-well#length:
  start the kitty with six dice a player: We have only an hour. How do we play a shorter game?
playing-well#rehearse:
  the whole of a turn: Is there a dice roller? Roll the dice for me. Try the dice online. Can I practise with my own character?

play:
  play: Play Midnight and SEA online. Start a new game for our table. Is there an app for phones?

odds:
  odds: What are my chances? How likely is a success? Probability tables and statistics?

reference:
  reference: Is there a cheat sheet? All the rules on one page? Printable quick reference?

sheet:
  sheet: Print a character sheet. Is there a blank sheet or PDF to download?

example:
  example: Show me an example of play. Is there a sample game, walkthrough or tutorial?

rulings:
  rulings: List of all rulings? Errata, FAQ or clarifications? Variants and other readings?
