import { FACES, type D6List } from "../../rules/dice.ts";
import { progressLeft } from "../../rules/six-hours/extra-dice.ts";
import { rollOdds } from "../../rules/six-hours/roll-odds.ts";
import {
  SCARRING_INVOCATION,
  SECOND_DANGERS,
  STAKES,
  TRIGGERS,
} from "../../rules/six-hours/roll-tables.ts";
import { diceFor, type RollMove, type RollPlan } from "../../rules/six-hours/roll.ts";
import type { Table } from "../../rules/six-hours/table.ts";
import { named } from "../../rules/six-hours/voice.ts";
import { percent } from "../../rules/words.ts";
import type { Desk } from "../../state/desk.ts";
import { D6Pick } from "../common/D6Pick.tsx";
import { Check, Group, More, Select, Text } from "../common/Fields.tsx";
import { formOn, memberOf } from "../common/form.ts";
import { Odds } from "../common/Odds.tsx";
import { Throw } from "../common/Throw.tsx";

const DANGERS = SECOND_DANGERS.map(
  ({ stake, good, bad }) => `${stake}: ${good}, or ${bad}`,
) as unknown as D6List;

export function RollForm({ desk }: { desk: Desk<Table, RollMove> }) {
  const table = desk.game;
  const form = formOn(desk, "roll");
  const hinders = ["", table.hero.flaw || "a Flaw", ...table.conditions];
  const helps = ["", table.hero.quality || "a quality", ...table.assets];
  const unused = table.invocations.flatMap(({ used }, at) => (used ? [] : [at]));
  const [hinder, help] = [form.oneOf("hinder", hinders), form.oneOf("help", helps)];
  const invocations = form.someOf("invocations", unused);
  const triggers = Array.from({ length: progressLeft(table) }, (_, at) =>
    form.oneOf(`progress${at}`, ["", ...TRIGGERS] as const),
  );
  const row = FACES[DANGERS.indexOf(form.text("row").value)];
  const plan: RollPlan = {
    goal: form.text("goal").value,
    danger: form.text("danger").value,
    second: row ?? form.text("second").value,
    invocations: invocations.value,
    condition: form.text("condition").value,
    progress: triggers.flatMap(({ value }) => value || []),
    hinder: hinder.value,
    help: help.value,
    thwarting: form.flag("thwarting").value,
  };
  const count = diceFor(plan);
  const odds = rollOdds(count, { hindered: !!plan.hinder, helped: !!plan.help });
  const choices = (list: readonly string[]) =>
    list.map((text) => [text, named(text, table) || "Nothing"] as const);

  return (
    <>
      <div class="pairs">
        <Text label="Goal" placeholder="What are you after?" {...form.text("goal")} />
        <Text label="First danger" placeholder="What might go wrong?" {...form.text("danger")} />
      </div>
      <D6Pick
        label="Second danger"
        list={DANGERS}
        unset="Roll, choose, or write your own…"
        {...form.text("row")}
      />
      {!row && <Text label="Or one of your own" {...form.text("second")} />}
      <div class="pairs narrow">
        <Select label="Hindered by" options={choices(hinders)} {...hinder} />
        <Select label="Helped by" options={choices(helps)} {...help} />
      </div>
      <More summary={`Extra dice${count > STAKES ? `: ${count - STAKES} added` : ""}`}>
        <Group
          legend={unused.length ? "Invocations, one die each" : "Every Invocation is checked off."}
        >
          {unused.map((at) => (
            <Check key={at} label={table.invocations[at]?.text} {...memberOf(invocations, at)} />
          ))}
        </Group>
        {invocations.value.some((at) => table.invocations[at]?.text === SCARRING_INVOCATION) && (
          <Text label="The injury or condition you take on" {...form.text("condition")} />
        )}
        <div class="pairs">
          {triggers.map((trigger, at) => (
            <Select<string>
              label={`${at ? "Another" : "A"} progress die, because you`}
              options={choices(["", ...TRIGGERS])}
              {...trigger}
            />
          ))}
        </div>
      </More>
      <Check
        label={named("The goal includes thwarting the Rival", table)}
        {...form.flag("thwarting")}
      />
      <Odds>
        Full success with both dangers averted: <b>{percent(odds.clean)}</b>. At least partial
        success: <b>{percent(odds.partial)}</b>.
        {count > STAKES && (
          <>
            {" "}
            A spare 4+ to bank: <b>{percent(odds.bank)}</b>.
          </>
        )}
      </Odds>
      <Throw
        desk={desk}
        form="roll"
        count={count}
        move={(faces) => ({ type: "roll", ...plan, faces })}
      />
    </>
  );
}
