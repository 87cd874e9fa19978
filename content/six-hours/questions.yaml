# The questions that each section answers, in players' words. They are searched, and never shown.
# Under a section, each key is a few words of the sentence that answers: see docs/search.md.

"#the-ball":
  you did not come for the music, you came with a purpose: >-
    What is this game about? What is the premise? What is the setting of Six Hours? What is the
    story? Why am I at the masquerade? Where does it take place? What kind of party is it? What
    genre or mood is it? Who am I playing? Give me the pitch. What is going on at the masked ball?
    What is the backdrop or hook? Is everyone in disguise?
  as many small-l lovers as the night offers: >-
    Can I have more than one lover? How many lovers can I take? What is the difference between a
    lover and the Lover? Lowercase lover or capital L? Can I flirt or sleep with other guests?

"#overview":
  put on a mask: >-
    How do I play? How does the game work? Give me a quick summary of the rules. What are the
    basics? Six Hours in a nutshell? What is the overall structure of a session? What is the flow of
    play from start to finish? What is the core loop? I am new, where do I start? Short version?
    Explain the game to a beginner.

"#players":
  one player, a handful of dice and somewhere to write: >-
    How many players? Is it solo? Can I play alone, by myself? What do I need to play? What
    materials, supplies or equipment? What kind of dice do I use? Do I need a GM? Do I need pen and
    paper or a journal? Is it single player?
  with company, share out the parts: >-
    Can I play with a friend? Can two people play together? Is there multiplayer or co-op? Does it
    work for a group or a couple? Can my partner play the Lover? Can someone else control the Rival?
    Is there a two player variant? Can we take a role each?
  gender is yours to choose: >-
    Does the Lover have to be a woman? Must the Rival be a man? Can I change pronouns? Can my hero
    be female, male or nonbinary? Can the romance be gay or queer? Can the Lover be a guy?
  the themes are adult: Is it suitable for kids? Is there mature content? Any content warnings?

"#by-hand":
  correct by hand lets you change anything on the sheet: >-
    How do I fix a mistake? Can I edit my sheet manually? I tapped the wrong thing, can I undo it?
    How do I override the app? Can I change a number or my dice by hand? The site got it wrong. I
    entered a typo. Can I house rule something?
  each is headed our ruling: >-
    What does Our ruling mean? Are these the official rules? Which parts did you make up? Is this
    the original wording?

"#credits":
  published in 2016 by katamoiran: >-
    Who wrote Six Hours to Midnight? Who is the designer or author? Who made this game? When was it
    published? Where is the original?
  three games as its inspiration: What inspired it? What is it based on? What are its influences?

hero#traits:
  take one from each list: >-
    How do I create a character? How does character creation work? What are my stats or attributes?
    Which traits do I pick? How many traits do I get? What describes my hero's personality? What
    goes on my character sheet? How do I build a hero? What are the four things that I pick? Where
    are the trait tables?
  your reputation is what they whisper: >-
    What is my reputation for? Does reputation do anything? What do people think of me? What is the
    difference between reputation and quality? Public image and private self?
  your flaw is what will undo you: Which flaws can I choose? List of flaws? Pick a weakness or vice?
  your quality is who you are: Which qualities are there? List of qualities? Pick a strength?
  your circumstance is how you come to be here: >-
    What is a circumstance? How did I end up at the ball? Was I invited?
  roll on any list of six, or choose: >-
    Do I have to roll my traits or can I pick them? May I choose from a table instead of rolling?
    Are traits random?
  they need not agree: Can my traits contradict each other?

hero#mask:
  your mask changes no roll: >-
    Does my mask do anything? Which mask do I wear? Does the mask give a bonus? Is it only cosmetic,
    just flavour? Which animal masks are there? What is my costume or disguise? What do I look like?
    List of masks? Does it matter which mask I pick?

hero#goal:
  write your goal before the first hour: >-
    How do I choose my goal for the night? What is my objective or mission? What is my character
    trying to achieve? What makes a good goal? When do I decide my overall purpose? Do I need a goal
    before I start? What is my hero's motivation? Why did I come tonight? What am I here to do? Can
    my goal be anything? Do I write my own aim for the evening?
  if nothing comes, roll a theme: >-
    I cannot think of a goal. Any goal ideas? Is there a random goal table? I am stuck on what my
    hero wants. Examples of goals?

hero#open-questions:
  leave these three blank: >-
    Do I answer the three questions now or later? Do I need to know my secret at the start? What is
    my secret? What am I hiding? Why does the Rival hate me? Why does the Lover want me? When do I
    fill in the blank questions? What are the unanswered questions on the sheet? Do I decide my
    backstory up front? When do I discover what I am hiding? Do I work out the reason for the
    Rival's hatred in play?

hero#make-your-hero:
  whoever you make here follows you: >-
    Is there a character builder? Generate a random hero for me. Where is the hero generator? Make
    my character online. Roll up a hero quickly. Where do I name my hero? Character creator tool?

rolling#when-to-roll:
  keep them for the moments that could cost you: >-
    When do I roll? When should I pick up the dice? Do I have to roll for everything? What calls for
    a roll or check? How often should I be rolling? Does this need a roll? Do I roll to talk to
    someone, or to walk about? Is a roll required for this? When are dice needed?
  if a thing is plainly within your powers: >-
    When can I skip the roll? Do I roll for easy or trivial things? Can I succeed automatically? Can
    I just do it, without dice? Something simple that my character is good at? When do I not roll?
    Nothing is at risk, do I still roll? It does not matter if I fail. Is it an auto success?
  no opposition, no roll: >-
    Do I roll if nobody is stopping me? Opposed or unopposed? What if no one opposes me? Nothing is
    in my way.

rolling#stakes:
  every roll puts three things on the table: >-
    What do I declare before rolling? How do I set up a roll? What are the three stakes? What is at
    stake on a roll? What are the three dice for? How many dangers does a roll have? What are the
    parts of a roll? What do I decide before I throw the dice? One goal and two dangers? What must I
    name first? What goes into a roll? What do I say that I am risking?
  a danger of your own naming: >-
    Who decides what could go wrong? How do I come up with the first danger? Do I invent the risk
    myself? What counts as a danger?
  both danger and complication: Is a complication the same as a danger? What is a complication?
  a danger is not the opposite of the goal: >-
    Can the danger just be that I fail? Can I succeed and still have the danger happen?

rolling#second-danger:
  pick the row that suits the scene: >-
    Where does the second danger come from? How do I pick the other complication? Is there a danger
    table? List of complications? I cannot think of another danger. Do I roll or choose the second
    risk? Random complication ideas? The rolled danger does not fit the scene. What is the other
    danger? What is the third die for? Can I choose the second danger myself?
  brings the first result, a lower one the second: >-
    What do good die and bad die mean? How do I read the second danger table? Which column do I use?
    Does my device break or malfunction? Do I lose control? What does taunted mean?

rolling#assigning:
  roll one d6 for each stake: >-
    How many dice do I roll? How does a roll work? How do I make a basic roll or check? Do I roll
    3d6? What is the dice mechanic? How do I resolve an action? What is the normal dice pool? How
    many d6 do I throw normally? What is the base number of dice? How do Otherkind dice work?
  give one die to each stake, in any order: >-
    Which die goes where? Do I assign dice before or after rolling? Can I choose where to put my
    highest die? How do I allocate, place or distribute the results? Do I add the dice together? Can
    I see the dice before I decide? I rolled three dice, now what? Must the best die go on the goal?
    Can I put two dice on one stake? Can I arrange them however I like? Do I put the dice in the
    order rolled? Who decides which result goes on the goal and which on a danger? I got two bad
    dice and one good one.

rolling#goal-die:
  partial success, or the way stays open: >-
    I rolled a 3. I rolled a 4. I got a 3 on my goal. What does a 4 on the goal mean? What is a
    partial success? Is a 4 a success? Mixed result, weak hit or success at a cost? Can I try again
    after missing my goal? What does a middling result do? Is a 3 a failure? Only a 4 for what I
    wanted. Half success?
  full success: >-
    What do I need to roll to succeed? What counts as a full success? I rolled a 5. I rolled a 6.
    What number do I need for my goal? How high must the goal die be? What do the numbers mean? What
    are the result bands? How do I know if I succeeded? Target number for success? Is a 5 enough?
    Goal die chart? What do I need to get what I want?
  failure, and that way is shut: >-
    What happens when I fail? I rolled a 1. I rolled a 2. I put a 1 or 2 on my goal. Can I retry a
    failed roll? What does a low goal die do? Can I attempt the same approach after a failure? I
    botched my goal.

rolling#danger-die:
  averted, or mild: >-
    What do I need to avoid a danger? Which number prevents the complication? Is a 4 enough on a
    danger? How do I read a danger die? How high to be safe? How do I dodge or escape the risk? Is
    high or low good for a danger? Danger die chart? I got a 4, 5 or 6 on a danger. Did I get away
    with it? What is the danger threshold?
  it happens, or is worse: >-
    I put a 3 on a danger. What does a 1 or 2 on the danger do? When does the danger come true? Does
    the bad thing happen? Low die on a complication? What happens if I fail a danger? Is a 3 bad on
    a danger? I rolled low on the risk. How bad is the consequence? I rolled a 3 for a danger. I
    rolled a 1 or a 2 for a danger.
  read a danger on the goal's three bands: >-
    Can a danger partly happen? Are there degrees of danger? Can I use the goal scale for a danger?

rolling#holding-back:
  bring it in later, when it will hurt most: >-
    Can I delay a complication? Can I save a danger for later? Does the danger have to happen right
    away? Must consequences be immediate? Can I postpone, defer or put off the bad thing? What is a
    held danger? Can trouble come back in a later scene? The consequence makes no sense right now.
    Can I keep a complication in my pocket? Can I sit on a consequence? Can I bank a danger and use
    it next hour? Can the danger wait? I do not want it to happen yet.

rolling#hinder-and-help:
  you are hindered, reroll your highest die: >-
    What does my Flaw do? How does a flaw affect a roll? Does my weakness make me reroll? Is there
    disadvantage? What is the penalty for a condition? I am wounded. I am injured, hurt or drunk,
    what happens to my rolls? What does an injury do? What does hindered mean? Which die do I reroll
    when my flaw applies? Is there damage or health? My flaw gets in the way. I have a bad leg. Do I
    reroll my best die? Keep the lower?
  you are helped, reroll your lowest die: >-
    Can I reroll? What does my quality do? Is there advantage? How do I use a good trait on a roll?
    Does a useful item or tool give a bonus? What does an asset do? What does helped mean? Can I
    reroll a bad die? Does being good at something help? When do I get a reroll? My strength
    applies. I have something handy for this. My quality fits the situation. Do I reroll my worst
    die?
  help never makes a roll worse: >-
    What if the reroll comes up worse? Do I keep the new result or the old one? Can a hindered
    reroll come out higher?
  if both apply, hinder first, then help: >-
    What if my flaw and my quality both apply? Do help and hinder cancel out? Which reroll comes
    first? Do two conditions or assets stack?

rolling#try-a-roll:
  now a roll of your own: >-
    Is there a dice roller? Can I practise a roll? Let me test rolling. Roll the dice for me. Try
    the dice online.

extra-dice#invocations:
  work one into the scene before you roll, add one die: >-
    How do I get more dice? How do I get an extra die? Can I add a bonus die to my roll? How do I
    invoke something? What can I call on for help? How do I boost an important roll? Can I roll more
    than three dice? Can I use luck, a rumor or a past experience? Can I invoke after rolling? What
    are the checkboxes for? Can somebody nearby give me a die? How do I add dice to a roll? What
    does checking one off do? Can a witness or a memory help me? I need a fourth die. I want more
    dice for this roll.
  you begin with invocations: How many Invocations do I start with? List of Invocations?
  it is gone until you get it back: Can I use the same Invocation twice? Is it one use only?
  one roll may take any number of invocations: >-
    Can I use several Invocations at once? Is there a limit on extra dice in one roll? Can I stack
    multiple Invocations? Maximum dice on a roll?
  the injury or condition is one that you take on now: >-
    Can I take an injury for a die? How do I get a condition? Does a lasting wound ever heal? Is the
    injury permanent?

extra-dice#refreshing:
  each time the hour turns, restore one invocation: >-
    How do I get Invocations back? Do Invocations refresh? How do I recover, regain or recharge a
    used Invocation? I ran out of Invocations. I have used them all up. When can I uncheck one? Do
    they reset every hour? How many come back? Can I write my own Invocation? How do I gain a new
    Invocation? Can I reuse a spent one? No Invocations left. All my Invocations are checked off.
    How do I refill them? Do I get one back at the new hour?
  whenever you choose to fail a danger: >-
    Why would I fail on purpose? What do I get for deliberately taking a danger? Is there a reward
    for letting something bad happen? What counts as choosing to fail? Can I voluntarily or
    intentionally fail?

extra-dice#progress-dice:
  do any of these things and you earn a progress die: >-
    How do I earn dice? What gives me a progress die? How many progress dice per hour? What are the
    triggers? Do I get a die for protecting my secret? Is there a reward for moving towards my goal?
    What do I get for helping a lover? What is the hourly cap on earned dice? Which story actions
    give dice? Can I earn a third in the same hour? I hindered the Rival, do I get a die? I made
    headway on my goal. What earns free dice? What are the seven deeds?
  the lover pays either way, taken or rebuffed: >-
    Do I get a die for rejecting the Lover? What if I turn the Lover down? Do I gain anything by
    kissing, seducing or sleeping with the Lover? I rebuffed the Lover. I said no to the Lover. I
    took the Lover.
  add it to a roll, or put it straight into your reserve: >-
    How do I spend a progress die? Can I bank a progress die? Must I use an earned die right away?
  a die that goes straight to a reserve is rolled first: >-
    What value does a banked progress die have? Do I roll it before it goes in the reserve?

extra-dice#reserve:
  every die left over goes to your reserve: >-
    What do I do with leftover dice? Where do unused dice go? I rolled more dice than I need. What
    happens to spare or unassigned dice? How do I bank dice? How do I save dice for the end? How do
    I build up my reserve? I rolled five dice and only use three. Do saved dice keep their number?
    What about the fourth die? Can I stash dice for later? Is there a limit to my reserve? How do
    dice get into the reserve? What about the extras after assigning? Do I write down the dice that
    I did not use? Does the reserve carry over between hours?
  nothing says that the leftovers must be your worst: >-
    Can I keep my 6 for later? Can I bank my best die? Must I save the lowest?
  it is all you will have when the gift is opened: What is the reserve for? Why hoard dice?

extra-dice#swap:
  you may trade one rolled die for one from your reserve: >-
    Can I use a reserve die on a roll? Can I replace a bad die with a saved one? How does swapping
    work? Can I swap if I used an Invocation? Why can I not swap? Can I spend banked dice before
    midnight? How many dice can I exchange? Can I switch or substitute a die from my stash? Can I
    pull a die out of the reserve to rescue a terrible roll? I rolled badly, can I use a saved die?
    Can I swap when I added a progress die? When is a swap allowed? Can I dip into my reserve? Can I
    swap twice?
  the die that you swap out goes into your reserve: >-
    Where does the swapped die go? Do I lose the die that I traded? Does swapping shrink my reserve?

extra-dice#try-extra-dice:
  add an invocation or two, roll: Can I practise banking dice? Try a roller with extra dice.

hours#events:
  every hour opens with a d6 on this list: >-
    How does an hour start? What do I do at the beginning of each hour? What is the event table? How
    do I start a new scene? What do I roll to open the hour? List of random events? How do I begin
    the first hour? What kicks off a round? I have made my character, what happens first? A new hour
    begins, what do I roll? What are the six events?
  the die says what they do, you say who they are: >-
    Who is the someone in an event? What does takes liberties mean? Someone asks me to dance, or
    threatens me, now what? How do I interpret an event?

hours#repeats:
  either play it again or pick a different one: >-
    I rolled the same event twice. What if the event is already crossed off? Duplicate event? Do I
    reroll an event that I have already had? I got the same number as last hour. Can an event
    repeat? That event was already used. It came up again. I rolled an event that I did before. I
    already did this one. Same result again.
  you cross off any open one that you like: Which event do I cross out when I replay one?

hours#prompts:
  when a scene needs a room or a shiver: >-
    Where does this scene take place? Is there a random location table? Which rooms are in the
    house? I need inspiration. I am stuck for scene ideas. Is there an oracle? What is a motif? I do
    not know what happens next. Any writing prompts? Add some atmosphere or detail. Writer's block?

hours#an-hour:
  an hour lasts as long as its story does: >-
    How long does an hour last? How many rolls in an hour? How many scenes per hour? Is an hour real
    time? Do I need a timer? What happens during an hour?
  the hour turns when its event is resolved: >-
    When does the hour end? When does the hour turn? When do I move on to the next hour? How does the clock advance? How does
    time pass? How do I know that the hour is over? Can I end the hour early?
    When is a round finished? When do I go to the next event? Is
    this hour done? The scene feels finished. What makes the clock tick?
  you have played both progress dice: Must I use both progress dice before moving on?
  you restore an invocation, or write a new one: What do I get when the hour turns? What resets each hour?
  the rival gains a die, if any of their acts succeeded: >-
    What do I do at the end of an hour? What happens between hours? What are the steps when the hour
    changes? End of hour checklist, upkeep or bookkeeping?

hours#midnight:
  after events it is midnight: >-
    When is it midnight? What happens at midnight? When does the game end? What triggers the finale?
    What comes after the fifth event? What happens when the clock strikes twelve? Five events are
    crossed off, now what? When does the Rival strike? Time has run out. What happens after hour 5?
    The last hour is over. All the hours are done. How does the night end? When do I open the Gift?
  midnight is one last scene, with rolls but no event: >-
    How many hours do I play? Why six hours but only five events? Is there a sixth hour? Do I roll
    an event in the last hour? Can I still roll in the final scene? How long is the game? How many
    rounds are there? Does the Rival get a die at midnight?

hours#advice:
  take every risk on offer: >-
    Any tips? What is the best strategy? Should I play it safe or take risks?
    What does the designer recommend? Should I be cautious or bold? Hints for a first game?

lover#the-lover:
  the lover is your equal: >-
    Who is the Lover? What is the Lover like? Tell me about the love interest. Who is my romantic
    partner? What is always true of the Lover? How should I portray the Lover? Describe the romance.
    What do I know about the Lover for sure? Is the Lover beautiful? What makes the Lover special?
  the lover wants you: Does the Lover love me? Is the Lover attracted to me?
  one way or another, dangerous: Is the Lover dangerous? Can I trust the Lover?

lover#virtue-and-fault:
  give the lover one of each: >-
    What traits does the Lover have? What is the Lover's personality? Does the Lover have a flaw?
    What are the Lover's good and bad qualities? List of virtues and faults? What do I roll for the
    love interest's strength and weakness? Is there a table for the Lover's character? Is the Lover
    brave, wealthy or jaded?

lover#resistance:
  either you or the lover is holding back: >-
    Why can we not be together? What keeps us apart? Who resists, me or the Lover? What is the
    obstacle to the romance? Why is the love forbidden? Who is reluctant, or playing hard to get?
    What stands between us? What does higher born, sworn or promised mean? What is the reason that
    the Lover says no? Why does the Lover hold back or refuse me? Which of us is unwilling?

lover#number:
  impress the lover and the number falls: >-
    How do I lower the Lover's Number? How do I win the Lover over? What happens when I impress the
    Lover? How often can I impress? Can the Number go down twice in an hour? How do I make the Lover
    like me more? How does the Number change? How do I get the Lover on my side? I charmed her. I
    did something that the Lover admired. I impressed the Lover twice. How do we get closer?
  disappoint the lover and it rises: >-
    What if I disappoint the Lover? I let the Lover down. I upset, offended or angered my love
    interest. When does the Number go up? What raises the Number? The Lover is angry with me. I hurt
    the Lover's feelings. Can the Number rise more than once?
  the lover has a number, and it starts at: >-
    What does the Number start at? What is the Lover's score? How do I track the relationship? Is
    there an affection, loyalty or trust meter?
  you want it low: Is a high or low Number better? What is the Number for?

lover#lovers-act:
  roll a d6 to learn whom it serves: >-
    Does the Lover help me or the Rival? Whose side is the Lover's action on? Who benefits when a
    lover acts? What do I roll when the Lover does something? Will my lover's move work in my
    favour? What do I roll against the Number? Is the Lover's action good or bad for me? How do I
    use the Number? Does it help me or hurt me?
  pick or roll the act from the rival's list: >-
    What does the Lover do? When does the Lover act? Does the Lover get a turn? Can a lover step in,
    interfere or intervene on their own? My lover takes action. The Lover gets involved in the
    scene. Is there a table of the Lover's actions?
  an ordinary lover needs or more, the lover needs the number: >-
    Do I need a 4 or the Number? What does a minor lover or a fling roll? Do other lovers use the
    Number? Can the Number go above 6? What does a small-l lover need to roll?

lover#make-the-lover:
  do it now, or when your eyes first meet: >-
    How do I create the Lover? Is there a Lover generator or builder? Must I make the Lover before I
    start? When do I create my love interest? Can I begin without a Lover?

rival#revealing:
  until you choose to reveal them: >-
    Who is the Rival? When do I reveal the Rival? How do I find out who my enemy is? When does the
    villain show up? Is the Rival's identity secret? How do I identify the Rival? Can I choose who
    the Rival is? Which guest is it? When can I name the Rival? When is the Rival exposed? I think
    that I know who the Rival is.
  you need not have decided who it is: >-
    Do I have to know the Rival at the start? Do I create the Rival beforehand? Can I decide later?

rival#nature:
  the rival wants your ruin: >-
    What does the Rival want? What is the Rival's goal or motive? What drives the villain? Why is
    the Rival after me? What is the Rival's plan? Does the Rival want the Lover too? What is the
    Rival trying to do? What is the Rival after? Is the Rival always evil?
  they are cruel: >-
    What is the Rival like? What is the Rival's personality? Can the Rival be nice, kind or
    redeemed? How do I roleplay the Rival? Does the Rival have traits?

rival#unmasking:
  that lover is the rival, and you are about to be hurt: >-
    Is my lover the Rival? Can the Lover turn out to be the Rival? Is my lover secretly the enemy?
    Can a lover betray me? How do I check for betrayal? How does unmasking work? I rolled a 1 or 2
    in a lover's power. Could they be the same person? What are the chances that the Lover is the
    Rival? Is there a traitor twist? What roll shows that a lover is my enemy?
  each time that a lover has you in their power, throw one die: >-
    What happens when I put myself in a lover's power? I am at a lover's mercy. What is the risk of
    trusting a lover? What do I roll when I surrender or make myself vulnerable? I am alone and
    helpless with a lover. Do I still check once the Rival is known? I gave myself to a lover. A
    lover has the upper hand over me. I let my guard down with a lover.

rival#acts:
  at least once every hour, the rival does one of these: >-
    What does the Rival do each hour? How often does the Rival act? When is the Rival's turn? What
    are the Rival's moves? Is there a Rival action table? Can the Rival act more than once? What can
    the villain do to me? How does the enemy attack? Must the Rival act every hour? I forgot the
    Rival's move. What does the Rival get up to? Does the Rival take a turn?
  you see only the work: Does the Rival act before being revealed? Can a hidden Rival do things?
  you say whether the act succeeds: >-
    Does the Rival roll? How do I know if the Rival's action succeeds? Who decides if the Rival's
    move works? What if I ignore the Rival?

rival#earning-dice:
  if any of that hour's acts succeeded, the rival gains one more: >-
    How does the Rival get dice? When does the Rival earn a die? How many dice does the Rival gain
    per hour? How does the Rival's pool grow? What happens if the Rival succeeds? How does the enemy
    get stronger? Does the Rival get a die for each success? How many dice will the Rival have by
    midnight? What is the Rival's total? The Rival succeeded twice. The Rival's act worked. When do
    I add to the Rival's reserve?
  the rival starts with a reserve of one die: >-
    How many dice does the Rival start with? What is the Rival's first die? Does the Rival have a
    reserve?
  its face is rolled: What value is the Rival's new die?
  will cost you one of yours at midnight: What are the Rival's dice for?

rival#thwarting:
  you may also reroll one die in the rival's reserve: >-
    Can I reroll the Rival's dice? How do I weaken the Rival? What do I get for foiling the Rival?
    Can I lower the Rival's 6? How do I mess with the enemy's reserve? Can I make the Rival reroll?
    The Rival has a high die, can I change it? I foiled the Rival, what now? How do I make the
    Rival's dice worse?
  make frustrating the rival part of a roll's goal: >-
    How do I stop the Rival? How do I fight back? Can I block, counter or sabotage the Rival's plan?
    How do I interfere with the villain? Can I attack the Rival before midnight?
  it never takes a die away: Can I remove or steal a die from the Rival? Can I reduce their dice?
  a thwart takes a goal die of: >-
    Does a partial success thwart? What if the Rival's rerolled die comes up higher? What do I need
    to thwart?

gift#the-gift:
  the gift is whatever you find it to be: >-
    What is the Gift? What is inside the box? What is the Gift in the story? Is the Gift a real
    object or present? Who gives the Gift?
  lay both reserves on the table: >-
    How does the ending work? How does the endgame go? What happens when the Gift is opened? Do I
    roll at the Gift? How do I resolve the finale?

gift#negating:
  spend one of yours that matches or beats it: >-
    How do I cancel the Rival's dice? How do I beat the Rival's dice at the end? Does a tie negate?
    Is an equal die enough, or must it be higher? How do I pay off the Rival? How do I compare my
    reserve with the Rival's? What is the first step of the endgame? Can my 4 cancel a 4? How does
    the final showdown go? How do I knock out the enemy's dice at midnight? The Rival has a 5 and I
    have a 5. We have the same number. Do ties count against the Rival? How do I get rid of the
    Rival's dice at the Gift? Do I match or beat? What happens on a tie?
  two small dice never add up: >-
    Can I combine two dice to beat one? Can I add low dice together against a 6? Can one die cancel
    two?
  while one die stands, the rival's scheme cannot be stopped: >-
    What if I cannot negate a die? The Rival has more dice than me. The Rival still has dice left.
    Must I cancel every die? Can I leave a Rival die standing? None of my dice is high enough. I
    cannot beat the Rival's 6. I cannot match one of their dice. My reserve is too small.

gift#outcomes:
  spend the dice that remain on these outcomes: >-
    What can I buy at the end? What do I spend my remaining dice on? What are the possible endings?
    List of outcomes? What do I do with dice left after cancelling the Rival's? How do I get a happy
    ending? Do I end up with the Lover? Does the Lover survive? Do I achieve my goal in the end? Is
    my secret exposed at the end? How many dice do I need for everything? I have dice left after
    paying the Rival. How do I save the Lover? Does the Lover choose me? What are the seven things
    at stake? How do I stop the Rival's scheme for good? Can I put two dice on one outcome?
  whatever you do not win, you lose: >-
    Can I die? Can my character be killed? How do I survive the night? What if I have no dice left
    for an outcome? What happens to outcomes that I cannot afford? Is death possible? How do I stay
    alive? Not enough dice for all the endings.
  or more to win an outcome: >-
    What number wins an outcome? Does a 3 buy an outcome? Are low dice any use at the end? How high
    must a die be to buy an ending? What do I need to survive the ending? Is a 4 enough at the Gift?
  whoever is missing from the story: >-
    What if I never met the Lover? The Rival was never revealed by the end. What is the ending if
    the Lover is the Rival?

gift#winning:
  you lose if the rival's scheme succeeds: >-
    How do I win? How do I lose? What is the victory condition? Did I win the game? What counts as
    winning? Can this game be won? Is beating the Rival a win? Is it a win if I die? What is defeat?
    Is surviving enough to win? When have I lost? Is there a way to beat the game?
  if the rival wins, you have lost: >-
    What if the Rival wins? I survived and got the Lover, did I still lose?
  in the published playthrough: How did the designer's own game end?

gift#try-the-gift:
  try others, or load the designer's: >-
    Is there an ending calculator? Can I practise the Gift? Simulate the endgame with my dice. Gift
    resolver tool?

playing-well#scenes:
  a scene needs three things: How do I play well? How do I start a scene? What should I write?
playing-well#dangers:
  could it happen even if I succeed: What makes a good danger? I cannot think of a danger.
playing-well#losing:
  a bad die is the game handing you the next scene: How do I narrate a bad result?
playing-well#stuck:
  bring back someone: I am stuck. I have no ideas. My mind is blank. Writer's block.

play:
  play: Play Six Hours online. Start a new solo game. Is there an app with a journal?

odds:
  odds: What are my chances? How likely is a success? Probability tables and statistics?

reference:
  reference: Is there a cheat sheet? All the rules on one page? Printable quick reference?

sheet:
  sheet: Print a character sheet. Is there a blank hero sheet or PDF?

example:
  example: Show me an example of play. Is there a sample game, walkthrough or tutorial?

rulings:
  rulings: List of all rulings? Errata, FAQ or clarifications? Variants and other readings?

gift#play:
  play: I have read the rules, what next? Start playing with my hero.
