import { currentList, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { itemsOf } from "../../../rules/midnight-and-sea/lists.ts";
import { SETTINGS, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { capital } from "../../../rules/words.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { WorldTokens } from "../sheet/WorldTokens.tsx";
import { Moment } from "./parts/Moment.tsx";
import { Paper } from "./parts/Paper.tsx";
import { arranged, choose, frame, TABLE } from "./parts/story.ts";
import { useWhatIf, type Script } from "./parts/what-if.ts";

const OPENING = { side: "midnight" as Side, flat: false };
const script = ({ side }: typeof OPENING): Script => [
  arranged(TABLE, (wren) => (wren.setting = side)),
  frame(...itemsOf(side).slice(0, 1)),
  choose(0),
];

const FLAT = {
  headline: "Flat, it hides the choices.",
  note: "They are on the back, each set behind the other world’s list. Only a fold brings them round.",
};

export function TheSheet() {
  const { scene, game, choices, suppose } = useWhatIf(OPENING, script);
  const { sheet, setting } = voyagerOf(game);
  const { slot } = game.situation;
  const { entry, choices: prompts } = SETTINGS[setting];
  const folded = {
    headline: `The ${setting === "sea" ? "left" : "right"} panel folds in.`,
    note: `“${capital(prompts[slot] ?? "")}” now points at the ${entry} “${currentList(game).slots[slot]?.name}”. Her other self is hidden.`,
  };
  const folding = choices.flat ? null : setting;
  return (
    <Moment
      scene={scene}
      world={setting}
      asks="This is Wren’s sheet. Which of her two selves is showing?"
      outcome={choices.flat ? FLAT : folded}
      hint="Fold it the other way."
      untapped="Fold the opposite panel in, and the other world’s choices meet their lines."
    >
      <Paper sheet={sheet} folded={folding} />
      <Tokens legend="Fold the sheet" quiet>
        <WorldTokens side={folding} onPick={(side) => suppose({ side, flat: false })} />
        <Token pressed={choices.flat} onClick={() => suppose({ flat: true })}>
          Flat
        </Token>
      </Tokens>
    </Moment>
  );
}
