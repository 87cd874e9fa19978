import type { Face } from "../../rules/dice.ts";
import { termsOf, type Attempt, type Brought } from "../../rules/midnight-and-sea/attempt.ts";
import { chanceToResolve } from "../../rules/midnight-and-sea/chance.ts";
import { nDice, percent } from "../../rules/words.ts";
import type { Desk } from "../../state/desk.ts";
import { Check, Group } from "../common/Fields.tsx";
import { formOn, memberOf } from "../common/form.ts";
import { Odds } from "../common/Odds.tsx";
import { Throw } from "../common/Throw.tsx";

interface Props<Game> {
  desk: Desk<Game, { type: "roll"; faces: Face[] } & Brought>;
  form: string;
  attempt: Attempt;
  voyager: string;
  navigator: string;
}

/** The last moment before a roll: what is brought to it, the exact chance, and the dice. */
export function AttemptForm<Game>({ desk, form, attempt, voyager, navigator }: Props<Game>) {
  const { sheet } = attempt;
  const fields = formOn(desk, form);
  const assets = fields.someOf("assets", [...sheet.assets.keys()]);
  const liabilities = fields.someOf("liabilities", [...sheet.liabilities.keys()]);
  const brought = { assets: assets.value, liabilities: liabilities.value };
  const { dice, stake } = termsOf(attempt, brought);
  const chance = chanceToResolve(dice, stake);
  return (
    <>
      {sheet.assets.length > 0 && (
        <Group legend={`Assets that ${voyager} can justify`}>
          {sheet.assets.map(({ item, value }, at) => (
            <Check label={`${item}, +${nDice(value)}`} {...memberOf(assets, at)} />
          ))}
        </Group>
      )}
      {sheet.liabilities.length > 0 && (
        <Group legend={`Liabilities that ${navigator} can justify`}>
          {sheet.liabilities.map(({ item, value, brought }, at) =>
            brought ? (
              <span>{item} is already in the stake.</span>
            ) : (
              <Check label={`${item}, stake +${value}`} {...memberOf(liabilities, at)} />
            ),
          )}
        </Group>
      )}
      <p>
        <b>{nDice(dice)}</b> against a stake of <b>{stake}</b>: the highest must be{" "}
        {stake < 5 ? `${stake + 1} or more` : "a 6"}.
      </p>
      <Odds>
        Chance to resolve: <b>{percent(chance, 1)}</b>. Risk of a burn:{" "}
        <b>{percent(1 - chance, 1)}</b>.
      </Odds>
      <Throw
        desk={desk}
        form={form}
        count={dice}
        move={(faces) => ({ type: "roll", faces, ...brought })}
      />
    </>
  );
}
