import { useState } from "preact/hooks";
import { BLANK_HERO } from "../../../rules/six-hours/cast.ts";
import { opening } from "../../../rules/six-hours/describe.ts";
import { newGame, type Game } from "../../../rules/six-hours/game.ts";
import { SWITCHES } from "../../../rules/six-hours/switches.ts";
import { HERO_TRAITS } from "../../../rules/six-hours/tables.ts";
import { voices } from "../../../rules/six-hours/voice.ts";
import { characterShape, type Character } from "../../../state/six-hours/character.ts";
import { isBegun, practice } from "../../../state/six-hours/practice.ts";
import { setup } from "../../../state/six-hours/setup.ts";
import { telling } from "../../../state/six-hours/story.ts";
import { drawGoal, surpriseHero } from "../../../state/six-hours/surprise.ts";
import { propertyOf } from "../../common/form.ts";
import { useKept } from "../../common/hooks.ts";
import { NotSaving } from "../../common/NotSaving.tsx";
import type { Begin } from "../../common/play/PlayPage.tsx";
import { Refused } from "../../common/Refused.tsx";
import { SwitchList } from "../../common/SwitchList.tsx";
import { useShared } from "../../common/use-shared.ts";
import { Blank } from "../Blank.tsx";
import { HeroFields } from "../cast/CastFields.tsx";
import { Mask } from "../Mask.tsx";
import { Portrait } from "../cast/Portrait.tsx";
import "./Setup.css";

interface EnterProps {
  character: Character;
  label: string;
  primary?: boolean;
  start(character: Character): void;
}

/** The way in, which is shut to a hero with no goal. */
function Enter({ character, label, primary, start }: EnterProps) {
  const [tried, setTried] = useState(false);
  const ready = !!character.hero.goal.trim();
  const why = { reason: "Write your goal before you go in.", rule: "hero#goal" } as const;
  return (
    <>
      {tried && !ready && <Refused book="six-hours" why={why} />}
      <button
        type="button"
        class={primary ? "primary" : undefined}
        onClick={() => (ready ? start(character) : setTried(true))}
      >
        {label}
      </button>
    </>
  );
}

/** A hero who was made elsewhere, and needs at most a goal. */
function Waiting({ character, from, ...enter }: Omit<EnterProps, "label"> & { from: string }) {
  const [goal, setGoal] = useState("");
  const cast = { ...character, rival: null };
  const hero = { ...character.hero, goal: character.hero.goal.trim() || goal };
  return (
    <section class="ball-door" aria-label={from}>
      <p class="eyebrow">{from}</p>
      <Portrait cast={cast} />
      {!character.hero.goal.trim() && (
        <Blank
          label="First, what is your goal tonight?"
          value={goal}
          onChange={setGoal}
          suggest={drawGoal}
        />
      )}
      <Enter
        character={{ ...character, hero }}
        label={`Play ${voices(cast).hero.name}`}
        {...enter}
      />
    </section>
  );
}

export function Setup({ begin }: { begin: Begin<Game> }) {
  const { value, trouble } = useKept(setup);
  const { hero, lover } = useKept(practice).value.table;
  const shared = useShared("six-hours", characterShape);
  const linked = shared?.ok ? shared.character : null;
  const form = { value, onChange: (next: typeof value) => setup.update(() => next) };
  const inBook = isBegun(hero) && hero.name !== linked?.hero.name;

  function start(character: Character) {
    const game = newGame(character.hero, character.lover, value.switches);
    begin(telling.titleOf(game), game, opening(game));
  }
  function startOwn(character: Character) {
    start(character);
    form.onChange({ ...value, hero: BLANK_HERO });
  }
  return (
    <div class="ball-doors">
      {shared?.ok === false && <Refused book="six-hours" why={shared} />}
      {linked && <Waiting character={linked} from="From your link" primary start={start} />}
      <section class="ball-door ball-invitation" aria-label="A hero by the dice">
        <div class="ball-masks">
          {HERO_TRAITS.mask.map((mask) => (
            <Mask name={mask} />
          ))}
        </div>
        <p>
          Everyone here wears a false face. One of them wants you, and one wants you ruined. You
          need not have read a rule.
        </p>
        <button
          type="button"
          class={linked ? undefined : "primary"}
          onClick={() => start({ hero: surpriseHero(), lover: null })}
        >
          Surprise me with a hero
        </button>
      </section>
      {inBook && <Waiting character={{ hero, lover }} from="From the book" start={start} />}
      <section class="ball-door">
        <h2>Or choose your own mask</h2>
        <HeroFields {...propertyOf(form, "hero")} />
        <NotSaving store={setup} trouble={trouble} />
        <Enter
          character={{ hero: value.hero, lover: null }}
          label="Enter the ball"
          primary
          start={startOwn}
        />
      </section>
      <SwitchList switches={SWITCHES} {...propertyOf(form, "switches")} />
    </div>
  );
}
