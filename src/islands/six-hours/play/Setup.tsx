import type { ComponentChildren } from "preact";
import { BLANK_HERO } from "../../../rules/six-hours/cast.ts";
import { opening } from "../../../rules/six-hours/describe.ts";
import { newGame, type Game } from "../../../rules/six-hours/game.ts";
import { SWITCHES } from "../../../rules/six-hours/switches.ts";
import { PROMPTS } from "../../../rules/six-hours/tables.ts";
import { voices } from "../../../rules/six-hours/voice.ts";
import { characterShape, type Character } from "../../../state/six-hours/character.ts";
import { practice } from "../../../state/six-hours/practice.ts";
import { setup } from "../../../state/six-hours/setup.ts";
import { surpriseHero } from "../../../state/six-hours/surprise.ts";
import { D6Pick } from "../../common/D6Pick.tsx";
import { Text } from "../../common/Fields.tsx";
import { propertyOf } from "../../common/form.ts";
import { useBound, useKept } from "../../common/hooks.ts";
import { NotSaving } from "../../common/NotSaving.tsx";
import type { Begin } from "../../common/play/PlayPage.tsx";
import { Refused } from "../../common/Refused.tsx";
import { SwitchList } from "../../common/SwitchList.tsx";
import { useShared } from "../../common/use-shared.ts";
import { HeroFields } from "../CastFields.tsx";

export function Setup({ begin }: { begin: Begin<Game> }) {
  const { value, trouble } = useKept(setup);
  const { table } = useKept(practice).value;
  const shared = useShared("six-hours", characterShape);
  const [theme, lacksGoal] = [useBound(""), useBound(false)];
  const goalless = useBound<Character | null>(null);
  const waiting = goalless.value;
  const form = { value, onChange: (next: typeof value) => setup.update(() => next) };

  /** Begins, unless the hero has no goal yet; then it is asked for first. */
  function start(character: Character) {
    if (!character.hero.goal.trim()) return goalless.onChange(character);
    // Switches set on this page win over those of the practice table.
    const chosenHere = Object.values(value.switches).includes(true);
    const game = newGame(
      character.hero,
      character.lover,
      chosenHere ? value.switches : table.switches,
    );
    begin(`${voices(game).hero.Name} at the ball`, game, opening(game));
  }
  function startOwn() {
    if (!value.hero.goal.trim()) return lacksGoal.onChange(true);
    start({ hero: value.hero, lover: null });
    form.onChange({ ...value, hero: BLANK_HERO });
  }
  const quick = (label: ComponentChildren, note: string, onClick: () => void, look = "") => (
    <button type="button" class={`tall ${look}`} onClick={onClick}>
      {label} <small>{note}</small>
    </button>
  );

  return (
    <>
      {shared?.ok === false && <Refused book="six-hours" why={shared} />}
      <div class="row">
        {quick(
          "Surprise me",
          "A rolled hero, straight into hour one",
          () => start({ hero: surpriseHero(), lover: null }),
          "primary",
        )}
        {shared?.ok &&
          quick(`Play ${shared.character.hero.name || "the hero"}`, "From your link", () =>
            start(shared.character),
          )}
        {Object.values(table.hero).some(Boolean) &&
          quick(`Play ${voices(table).hero.name}`, "From your practice table", () => start(table))}
      </div>
      {waiting && (
        <div class="notice row" role="alert">
          <Text
            label="First, what is your goal tonight?"
            {...propertyOf(
              propertyOf<Character, "hero">({ ...goalless, value: waiting }, "hero"),
              "goal",
            )}
          />
          <button type="button" onClick={() => start(waiting)}>
            Go in
          </button>
        </div>
      )}
      <section class="step stack">
        <h2>Or make a new hero</h2>
        <HeroFields {...propertyOf(form, "hero")} />
        <D6Pick label="Stuck for a goal? A theme" list={PROMPTS.theme} {...theme} />
        <SwitchList switches={SWITCHES} {...propertyOf(form, "switches")} />
        <NotSaving store={setup} trouble={trouble} />
        <div class="row">
          <button type="button" class="primary" onClick={startOwn}>
            Enter the ball
          </button>
          {lacksGoal.value && !value.hero.goal.trim() && (
            <Refused
              book="six-hours"
              why={{ reason: "Write your goal before you go in.", rule: "hero#goal" }}
            />
          )}
        </div>
      </section>
    </>
  );
}
