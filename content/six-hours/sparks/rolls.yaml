# The question after a roll, by how it went. It must suit any goal and any danger.
# {someone} is a person whom the roll named, or else the person in the scene.
# events.yaml says how a line is written.

# The goal is won, and no danger happens.
clean:
  clean-easy: "You make it look easy. What would a sharper eye have seen?"
  clean-taught: "That was beautifully done. Who taught you, and what became of them?"
  clean-more: "You come away with more than you were after. What else?"
  clean-moment: "There was one instant when it could have gone either way. What tipped it?"
  clean-unwatched: "For the length of a breath, nobody in this house is looking at you. What do you do with it?"
  clean-story: "By tomorrow this will be a story. How did it really go?"
  clean-next: "It works, and a door that was shut all evening is only a door. What is on the other side?"
  clean-remark: "{Someone} waits until it is over, and then says one thing. What is it?"
  clean-eye: "Across the room, {lover} has missed none of it. What passes between you?"

# The goal is won, and a danger happens.
cost:
  cost-first: "You have what you wanted. What is the first sign of what it cost?"
  cost-sweet: "There is one sweet moment between winning and paying. How do you spend it?"
  cost-other: "It is done, and part of the bill goes to somebody else. To whom?"
  cost-mark: "You win, and it leaves a mark. Where will people see it?"
  cost-behind: "You get away with it, nearly. What is left lying on the floor?"
  cost-unsay: "It took one sentence more than was wise. What was the sentence?"
  cost-mirror: "You pass a mirror on the way out, victorious. What has changed?"
  cost-warned: "You were warned once that it would go like this. By whom, and in what words?"
  cost-mend: "It worked, and something is broken that was whole at seven o'clock. What would it take to mend?"
  cost-gloves: "It is yours, and your hands will not keep still. Where do you go until they do?"
  cost-servant: "A servant is already clearing up after you, and does not look round. What goes into the apron pocket?"
  cost-rumor: "The news of it reaches the supper room before you do. What has it turned into on the way?"
  cost-shut: "One door has opened, and you distinctly hear another close. Who is behind that one?"
  cost-before: "Before tonight, there was a thing that you would have sworn you would never do. What was it?"
  cost-applause: "Somebody in the shadows claps, three times, slowly. What do they want?"
  cost-hurry: "You have won, and you have perhaps a minute before it matters how. What must be hidden first?"
  cost-smile: "{Someone} saw the price as well as the prize, and smiles. What kind of smile is it?"
  cost-worth: "“I hope it was worth it,” says {someone}. What do you answer?"
  cost-version: "{Lover} will hear of this within the hour. In whose version?"

# The goal is won, and every danger that happens is held back.
reprieve:
  reprieve-quiet: "Nothing happens, and goes on not happening. What small thing is out of place?"
  reprieve-back: "It seems to have gone perfectly. What happens just after you have turned your back?"
  reprieve-fuse: "The harm is done, and has not yet been noticed. Where is it waiting?"
  reprieve-music: "The orchestra plays on as if you had got clean away. What do you do with the time that you have borrowed?"

# The goal is partly won.
near:
  near-half: "You come away with half. Which half?"
  near-interrupted: "One more minute would have done it. Who comes in?"
  near-condition: "It can still be had, on one condition. What is the condition?"
  near-fingers: "You had it in your fingers. What did you learn before it slid away?"
  near-later: "Not here, and not now. Where, then, and when?"
  near-ajar: "The way is still open, by about the width of a fan. What is holding it?"
  near-help: "You cannot finish this alone. Who is the last person that you would want to ask?"
  near-again: "The same trick will not serve twice. What have you left to try?"
  near-waver: "{Someone} very nearly takes your part. What stops {them}?"
  near-price: "{Someone} could supply what is missing, and knows it. How is the subject raised?"
  near-amused: "{Someone} saw how close that was. What advice are you given?"

# The goal is lost, and no danger happens.
failure:
  failure-polite: "It fails so quietly that the music does not miss a beat. What had you overlooked?"
  failure-before: "That way is shut, and was shut before you arrived. Who thought of it first?"
  failure-exit: "Nothing is hurt but your hopes. How do you make your exit?"
  failure-other-way: "So much for the sensible way. What is the other one?"
  failure-kind: "{Someone} is kind about it, which is worse. What form does the kindness take?"

# The goal is lost and a danger happens, or it is partly won and both do.
disaster:
  disaster-sound: "It all goes wrong at once. What is the sound that makes the room turn round?"
  disaster-instant: "Afterwards you will be able to name the very instant. What was it?"
  disaster-silence: "In the silence, one person laughs. Who?"
  disaster-save: "There is time to save one thing from the wreck. What do you reach for?"
  disaster-hand: "Everyone steps back from you, except one. Who stays, and what do they want?"
  disaster-last-time: "It has gone this badly only once before. What did you swear then?"
  disaster-alone: "Somewhere in this house is a place where you can take off the mask for a minute. What happens there?"
  disaster-look: "{Someone} has seen the whole of it. What could {they} do to you now?"
  disaster-use: "{Rival} could not have planned it better. What have you just handed over?"
