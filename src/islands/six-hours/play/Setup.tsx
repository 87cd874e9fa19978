import { useState } from "preact/hooks";
import { draftForm, type Binding } from "#islands/kit/fields/binding.ts";
import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { TypedWordsContext } from "#islands/kit/fields/TypedWords.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import { RefusalMessage } from "#islands/stage/controls/RefusalMessage.tsx";
import type { StartGame } from "#islands/stage/page/PlayPage.tsx";
import { useLinkedCharacter } from "#islands/tools/use-linked-character.ts";
import { opening } from "#rules/six-hours/describe.ts";
import { newGame, type Game } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { SWITCHES } from "#rules/six-hours/switches.ts";
import { HERO_TRAITS } from "#rules/six-hours/tables.ts";
import { characterShape, type Character } from "#state/six-hours/character.ts";
import { isBegun, practice } from "#state/six-hours/practice/store.ts";
import { drawGoal, randomHero } from "#state/six-hours/random-hero.ts";
import { consumeSetupForm, setSetupDraft, setup } from "#state/six-hours/setup.ts";
import { storyHooks } from "#state/six-hours/story-hooks.ts";
import { HeroFields } from "../character/CastFields.tsx";
import { Mask } from "../character/Mask.tsx";
import { Portrait } from "../character/Portrait.tsx";
import { SparkField } from "../character/SparkField.tsx";
import { SequelSetup } from "./SequelSetup.tsx";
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
      {tried && !ready && <RefusalMessage gameId="six-hours" why={why} />}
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
  goal,
  ...enter
}: Omit<StartButtonProps, "label"> & { from: string; goal: Binding<string> }) {
  const cast = { ...character, rival: null };
  const hero = { ...character.hero, goal: character.hero.goal.trim() || goal.value };
  return (
    <section class={styles.option} aria-label={from}>
      <p class="eyebrow">{from}</p>
      <Portrait cast={cast} />
      {!character.hero.goal.trim() && (
        <SparkField label="First, what is your goal tonight?" suggest={drawGoal} {...goal} />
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
  const { value, storageFailure } = usePersisted(setup);
  const { hero, lover } = usePersisted(practice).value.table;
  const shared = useLinkedCharacter("six-hours", characterShape);
  const linked = shared?.ok ? shared.character : null;
  const store = { drafts: value.drafts, draft: setSetupDraft };
  const inBook = isBegun(hero) && hero.name !== linked?.hero.name;
  const after = new URLSearchParams(location.search).get("after");

  function startGame(game: Game, form?: string) {
    begin(storyHooks.titleOf(game), game, opening(game));
    if (form) consumeSetupForm(form, game);
  }
  const start = (character: Character, form?: string) =>
    startGame(newGame(character.hero, character.lover, value.switches), form);
  /** Each ready hero has a form of their own, so that one's goal never goes to another. */
  function readyHero(character: Character, source: "link" | "book") {
    const form = draftForm(store, `${source} ${character.hero.name}`);
    return {
      character,
      goal: form.text("goal"),
      start: (ready: Character) => start(ready, form.name),
    };
  }
  return (
    <TypedWordsContext.Provider value={store}>
      <div class={styles.root}>
        {shared?.ok === false && <RefusalMessage gameId="six-hours" why={shared} />}
        {after && (
          <SequelSetup
            after={after}
            form={draftForm(store, `after ${after}`)}
            start={(game) => startGame(game, `after ${after}`)}
          />
        )}
        {linked && <ReadyHero from="From your link" primary {...readyHero(linked, "link")} />}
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
            class={linked || after ? undefined : "primary"}
            onClick={() => start({ hero: randomHero(), lover: null })}
          >
            Surprise me with a hero
          </button>
        </section>
        {inBook && <ReadyHero from="From the book" {...readyHero({ hero, lover }, "book")} />}
        <section class={styles.option}>
          <h2>Or choose your own mask</h2>
          <HeroFields
            field="hero"
            value={value.hero}
            onChange={(hero) => setup.update((now) => ({ ...now, hero }))}
          />
          <NotSaving store={setup} storageFailure={storageFailure} />
          <StartButton
            character={{ hero: value.hero, lover: null }}
            label="Enter the ball"
            primary
            start={(own) => start(own, "hero")}
          />
        </section>
        <SwitchList
          switches={SWITCHES}
          value={value.switches}
          onChange={(switches) => setup.update((now) => ({ ...now, switches }))}
        />
      </div>
    </TypedWordsContext.Provider>
  );
}
