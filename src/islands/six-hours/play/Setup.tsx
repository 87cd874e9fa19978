import { useState } from "preact/hooks";
import { bindProperty } from "#islands/kit/fields/binding.ts";
import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import { RefusalMessage } from "#islands/stage/controls/RefusalMessage.tsx";
import type { StartGame } from "#islands/stage/page/PlayPage.tsx";
import { useLinkedCharacter } from "#islands/tools/use-linked-character.ts";
import { BLANK_HERO } from "#rules/six-hours/cast.ts";
import { opening } from "#rules/six-hours/describe.ts";
import { newGame, type Game } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { SWITCHES } from "#rules/six-hours/switches.ts";
import { HERO_TRAITS } from "#rules/six-hours/tables.ts";
import { characterShape, type Character } from "#state/six-hours/character.ts";
import { isBegun, practice } from "#state/six-hours/practice/store.ts";
import { drawGoal, randomHero } from "#state/six-hours/random-hero.ts";
import { setup } from "#state/six-hours/setup.ts";
import { storyHooks } from "#state/six-hours/story-hooks.ts";
import { HeroFields } from "../character/CastFields.tsx";
import { Mask } from "../character/Mask.tsx";
import { Portrait } from "../character/Portrait.tsx";
import { SparkField } from "../character/SparkField.tsx";
import styles from "./Setup.module.css";

interface StartButtonProps {
  character: Character;
  label: string;
  primary?: boolean;
  start(character: Character): void;
}

/** Starts the game, or says that the hero needs a goal first. */
function StartButton({ character, label, primary, start }: StartButtonProps) {
  const [tried, setTried] = useState(false);
  const ready = !!character.hero.goal.trim();
  const why = { reason: "Write your goal before you go in.", rule: "hero#goal" } as const;
  return (
    <>
      {tried && !ready && <RefusalMessage book="six-hours" why={why} />}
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

/** A hero from a link or from the book's builder. It asks for a goal if there is none. */
function ReadyHero({
  character,
  from,
  ...enter
}: Omit<StartButtonProps, "label"> & { from: string }) {
  const [goal, setGoal] = useState("");
  const cast = { ...character, rival: null };
  const hero = { ...character.hero, goal: character.hero.goal.trim() || goal };
  return (
    <section class={styles.option} aria-label={from}>
      <p class="eyebrow">{from}</p>
      <Portrait cast={cast} />
      {!character.hero.goal.trim() && (
        <SparkField
          label="First, what is your goal tonight?"
          value={goal}
          onChange={setGoal}
          suggest={drawGoal}
        />
      )}
      <StartButton
        character={{ ...character, hero }}
        label={`Play ${namesOf(cast).hero.name}`}
        {...enter}
      />
    </section>
  );
}

export function Setup({ begin }: { begin: StartGame<Game> }) {
  const { value, trouble } = usePersisted(setup);
  const { hero, lover } = usePersisted(practice).value.table;
  const shared = useLinkedCharacter("six-hours", characterShape);
  const linked = shared?.ok ? shared.character : null;
  const form = { value, onChange: (next: typeof value) => setup.update(() => next) };
  const inBook = isBegun(hero) && hero.name !== linked?.hero.name;

  function start(character: Character) {
    const game = newGame(character.hero, character.lover, value.switches);
    begin(storyHooks.titleOf(game), game, opening(game));
  }
  function startOwn(character: Character) {
    start(character);
    form.onChange({ ...value, hero: BLANK_HERO });
  }
  return (
    <div class={styles.root}>
      {shared?.ok === false && <RefusalMessage book="six-hours" why={shared} />}
      {linked && <ReadyHero character={linked} from="From your link" primary start={start} />}
      <section class={`${styles.option} ${styles.randomHero}`} aria-label="A hero by the dice">
        <div class={styles.masks}>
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
          onClick={() => start({ hero: randomHero(), lover: null })}
        >
          Surprise me with a hero
        </button>
      </section>
      {inBook && <ReadyHero character={{ hero, lover }} from="From the book" start={start} />}
      <section class={styles.option}>
        <h2>Or choose your own mask</h2>
        <HeroFields {...bindProperty(form, "hero")} />
        <NotSaving store={setup} trouble={trouble} />
        <StartButton
          character={{ hero: value.hero, lover: null }}
          label="Enter the ball"
          primary
          start={startOwn}
        />
      </section>
      <SwitchList switches={SWITCHES} {...bindProperty(form, "switches")} />
    </div>
  );
}
