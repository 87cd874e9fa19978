# Other words that players use for each section. They are searched, and never shown.
six-hours/#the-ball: premise setting masquerade story
six-hours/#overview: summary basics learn play
six-hours/#players: solo alone multiplayer two friends group gender pronouns materials
six-hours/#by-hand: fix mistake edit correct undo
six-hours/hero/#traits: character creation create make stats reputation quality flaw circumstance
six-hours/hero/#goal: purpose objective mission
six-hours/hero/#open-questions: secret hate desire discover
six-hours/hero/#make-your-hero: character builder generator create
six-hours/rolling/#when-to-roll: skip opposed unopposed automatic
six-hours/rolling/#stakes: complication goal danger
six-hours/rolling/#second-danger: complication table list
six-hours/rolling/#assigning: number dice d6 roll assign place allocate otherkind
six-hours/rolling/#goal-die: partial full success failure result outcome
six-hours/rolling/#danger-die: complication avert avoid result
six-hours/rolling/#holding-back: delay postpone later defer complication wait
six-hours/rolling/#hinder-and-help: reroll advantage disadvantage flaw quality condition asset injury heal
six-hours/extra-dice/#invocations: invoke extra more bonus dice luck injury
six-hours/extra-dice/#refreshing: refresh restore regain recover recharge refill back invocation deliberately purpose fail
six-hours/extra-dice/#progress-dice: earn gain trigger limit per hour
six-hours/extra-dice/#reserve: leftover unused unassigned spare bank save keep dice
six-hours/extra-dice/#swap: exchange replace substitute reserve
six-hours/hours/#events: start hour random event table
six-hours/hours/#repeats: cross off same event twice duplicate rolled already
six-hours/hours/#prompts: location room inspiration oracle
six-hours/hours/#an-hour: next hour end advance clock time pass round
six-hours/hours/#midnight: midnight last final sixth hour long length hours
six-hours/hours/#advice: tips strategy
six-hours/lover/#the-lover: romance love interest
six-hours/lover/#number: impress disappoint lower raise reduce lover
six-hours/lover/#lovers-act: action benefit side help
six-hours/rival/#revealing: reveal identity rival
six-hours/rival/#unmasking: unmask betray betrayal lover secretly rival
six-hours/rival/#acts: rival turn moves action
six-hours/rival/#earning-dice: rival dice start gain earn
six-hours/rival/#thwarting: stop block weaken reduce reroll rival dice
six-hours/gift/#negating: end game endgame finale cancel negate
six-hours/gift/#outcomes: end game endgame survive death ending
six-hours/gift/#winning: win lose victory defeat
six-hours/play/: solo journal app online
six-hours/odds/: probability statistics
midnight-and-sea/#two-settings: premise worlds difference
midnight-and-sea/#overview: summary basics learn number players people materials
midnight-and-sea/#by-hand: fix mistake edit correct undo
midnight-and-sea/setup/#kitty: size big per player start dice central pot setup
midnight-and-sea/setup/#the-sheet: fold paper character
midnight-and-sea/setup/#entries: skills abilities character creation
midnight-and-sea/setup/#starting-dice: start begin dice allocate distribute points twelve maximum minimum
midnight-and-sea/setup/#needs-and-wants: motivation avoid identity
midnight-and-sea/setup/#first-voyager: first player starts dream
midnight-and-sea/setup/#make-a-character: builder create
midnight-and-sea/situations/#a-turn: order sequence steps round
midnight-and-sea/situations/#framing: navigator gm scene create set describe
midnight-and-sea/situations/#lists: items locations props npc random
midnight-and-sea/situations/#circled-items: circle circled reuse navigator bonus
midnight-and-sea/situations/#handover: next turn order whose pass rotate direction
midnight-and-sea/resolving/#choosing: pick choice
midnight-and-sea/resolving/#stake: maximum highest target kitty dice
midnight-and-sea/resolving/#rolling: resolve resolution tie equal beat blank empty succeed d6
midnight-and-sea/resolving/#bonus-dice: rolled ones sixes six 1s 6s extra
midnight-and-sea/resolving/#success: win winnings divide
midnight-and-sea/resolving/#reward: unburn recover restore back burned action reaction asset gain
midnight-and-sea/resolving/#failure: fail roll burn miss lose
midnight-and-sea/resolving/#retry: retry try second attempt reroll
midnight-and-sea/resolving/#price-of-a-retry: penalty cost convert liability
midnight-and-sea/resolving/#giving-up: concede quit surrender
midnight-and-sea/assets/#using-assets: lose asset equipment gear
midnight-and-sea/assets/#using-liabilities: remove rid liability
midnight-and-sea/burning/#buying: spend pool dice add new action reaction improve advance level
midnight-and-sea/burning/#slots: limit maximum slots actions reactions
midnight-and-sea/burning/#related-entry: related replace burned action reaction
midnight-and-sea/burning/#being-out: out eliminated all actions reactions everything burned run dead
midnight-and-sea/crossing/#by-choice: move travel switch change enter leave setting world sea cost
midnight-and-sea/crossing/#slip-at-sea: said say wrong pronoun third person she he accidentally
midnight-and-sea/crossing/#slip-in-midnight: said say wrong pronoun first person accidentally suspended
midnight-and-sea/ending/#last-dice: end game endgame over kitty empty runs out
midnight-and-sea/ending/#epilogue: end game final winner
midnight-and-sea/optional-rules/#helping: help assist aid join another player
midnight-and-sea/optional-rules/#helper-shares: split helpers
midnight-and-sea/optional-rules/#audience: spectators watching award reward
midnight-and-sea/odds/: probability statistics
games/: save load backup restore import export delete continue
about/#credits: designer author wrote made
about/#offline: internet install app
