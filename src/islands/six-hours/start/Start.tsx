import { useLayoutEffect, useRef } from "preact/hooks";
import type { Attempt } from "#data/six-hours/start.data.ts";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { TextBox } from "#islands/kit/fields/TextBox.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import { startProgress, type StartProgress } from "#state/start.ts";
import { Mask } from "../character/Mask.tsx";
import { Doors, LOADED_DICE, Results, resultsOf, Stakes, type StartProps } from "./parts.tsx";
import styles from "./Start.module.css";

const STEPS = ["scene", "risk", "dice", "answer", "end"] as const;

const change = (patch: Partial<StartProgress>) =>
  startProgress.update((now) => ({ ...now, ...patch }));

/** One scene, played a screen at a time by someone who has never role-played. */
export function Start({ script, mask, links }: StartProps & { mask: string }) {
  const { value, storageFailure } = usePersisted(startProgress);
  const { failing, answers } = value;
  const step = STEPS[value.step] ?? "scene";
  const attempt = script.attempts[value.attempt] ?? (script.attempts[0] as Attempt);
  const answerKey = `${value.attempt}.${failing}`;
  const answer = answers[answerKey] ?? "";
  const question = attempt.stakes[failing]?.question;
  const results = resultsOf(attempt, failing).map(({ text }) => text);

  const heading = useRef<HTMLHeadingElement>(null);
  const moved = useRef(false);
  function go(by: number, patch?: Partial<StartProgress>) {
    moved.current = true;
    change({ step: value.step + by, ...patch });
  }
  useLayoutEffect(() => {
    if (!moved.current) return;
    // Show the whole step. If it is too tall, its heading wins.
    for (const part of [heading.current?.closest("fieldset"), heading.current])
      part?.scrollIntoView({ block: "nearest" });
    heading.current?.focus();
  }, [step]);

  const buttons = (next?: string) => (
    <div class={styles.buttons}>
      <button type="button" class="plain" onClick={() => go(-1)}>
        Back
      </button>
      {next && (
        <button type="button" class="primary" onClick={() => go(1)}>
          {next}
        </button>
      )}
    </div>
  );
  const screens = {
    scene: (
      <>
        <p>{script.scene.text}</p>
        <p class={styles.ask}>{script.scene.ask}</p>
        <div class={styles.attempts}>
          {script.attempts.map(({ label }, at) => (
            <button type="button" onClick={() => go(1, { attempt: at })}>
              {label}
            </button>
          ))}
        </div>
      </>
    ),
    risk: (
      <>
        <p>{script.risk.text}</p>
        <Stakes script={script} attempt={attempt} />
        {buttons(script.risk.button)}
      </>
    ),
    dice: (
      <>
        <Dice faces={LOADED_DICE} size="l" label="You rolled" rolled />
        <p>{script.dice.text}</p>
        <p class={styles.ask}>{script.dice.ask}</p>
        <Stakes script={script} attempt={attempt} onPick={(at) => go(1, { failing: at })} />
        {buttons()}
      </>
    ),
    answer: (
      <>
        <Results attempt={attempt} failing={failing} />
        <label class={styles.answer}>
          <span class={styles.ask}>{question}</span>
          <TextBox
            rows={3}
            placeholder={script.answer.placeholder}
            value={answer}
            onChange={(text) => change({ answers: { ...answers, [answerKey]: text } })}
          />
        </label>
        {answer && <NotSaving store={startProgress} storageFailure={storageFailure} />}
        {buttons(answer.trim() ? script.answer.button : script.answer.skip)}
      </>
    ),
    end: (
      <>
        <blockquote class={styles.story}>
          <p>{[...results, answer.trim() && question].filter(Boolean).join(" ")}</p>
          {answer.trim() && <p dir="auto">{answer}</p>}
        </blockquote>
        <p>{script.end.text}</p>
        <Doors script={script} links={links} />
        <button type="button" class="plain" onClick={() => go(-value.step)}>
          {script.end.again}
        </button>
      </>
    ),
  };
  return (
    <fieldset
      class={`${styles.root} needs-script screen-only`}
      data-part="start"
      data-world="six-hours"
      data-theme="dark"
      data-unindexed
      disabled={!useHydrated()}
      aria-labelledby="start-step"
    >
      <div class={styles.screen} key={step}>
        {step === "scene" && <Mask name={mask} />}
        <h2 id="start-step" tabIndex={-1} ref={heading}>
          {script[step].title}
        </h2>
        {screens[step]}
      </div>
    </fieldset>
  );
}
