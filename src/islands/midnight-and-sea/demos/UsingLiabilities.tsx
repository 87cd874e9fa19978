import { range, sum, type Face } from "../../../rules/dice.ts";
import { voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { HIGHEST_STAKE } from "../../../rules/midnight-and-sea/tables.ts";
import { listed, nDice } from "../../../rules/words.ts";
import { rollDice } from "../../../state/random.ts";
import { Dice } from "../../common/kit/Die.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Moment } from "./parts/Moment.tsx";
import { rollIn } from "./parts/outcome.ts";
import { after, ANGRY, arranged, choose, frame, LATER, roll, stake } from "./parts/story.ts";
import { toggled, useWhatIf, type Script } from "./parts/what-if.ts";
import "./UsingLiabilities.css";

const LIABILITIES = [
  { item: "Gang Leader", value: 2 },
  { item: "Cultist", value: 1 },
];
const START = after(
  arranged(LATER, (wren) => (wren.sheet.liabilities = LIABILITIES)),
  frame("Red Light Zone"),
  choose(ANGRY),
  stake(3),
);
const SET_OUT = START.situation.stake;

const OPENING = { brought: [0], faces: [6, 4] as Face[] };
const script = ({ brought, faces }: typeof OPENING): Script => [
  START,
  roll(faces, { liabilities: brought }),
];

export function UsingLiabilities() {
  const { scene, game, choices, suppose, rethrow, throws } = useWhatIf(OPENING, script);
  const { faces, stake: staked, won, headline, tone, mood } = rollIn(game);
  const asked = SET_OUT + sum(choices.brought.map((at) => LIABILITIES[at]?.value ?? 0));
  const isGone = (name: string) =>
    !voyagerOf(game).sheet.liabilities.some(({ item }) => item === name);
  const gone = LIABILITIES.filter(({ item }) => isGone(item)).map(({ item }) => `the ${item}`);
  const capped = asked > staked ? `The stake stops at ${staked}. ` : "";
  const success = `She wins ${nDice(staked)}, and ${gone.length ? `is rid of ${listed(gone)}` : "is still followed"}.`;
  const stateOf = (nth: number) =>
    nth <= SET_OUT ? "set" : nth <= staked ? "added" : nth <= HIGHEST_STAKE ? "empty" : "spilt";
  return (
    <Moment
      scene={scene}
      asks={`Cornered, Wren breaks something dear. Osei stakes ${SET_OUT}. Who else has found her?`}
      outcome={{
        headline,
        note: capped + (won ? success : "She fails, and is rid of nobody."),
        tone,
      }}
      untapped="The Cultist could have added nothing more, and would have gone too."
      hint="Tap an enemy."
      again={{ label: "Roll again", onClick: () => rethrow({ faces: rollDice(faces.length) }) }}
    >
      <Tokens legend="Wren’s Liabilities" quiet>
        {LIABILITIES.map(({ item, value }, at) => (
          <Token
            bad
            pressed={choices.brought.includes(at)}
            spent={isGone(item)}
            onClick={() => suppose({ brought: toggled(choices.brought, at) })}
          >
            {`${item} +${value}`}
          </Token>
        ))}
      </Tokens>
      <div class="rack" role="img" aria-label={`The stake: ${nDice(staked)}`}>
        {range(1, Math.max(HIGHEST_STAKE, asked)).map((nth) => (
          <span data-state={stateOf(nth)}>{nth}</span>
        ))}
      </div>
      <Dice faces={faces} size="l" label="Wren’s dice" mood={mood} rolled={throws} />
    </Moment>
  );
}
