import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { currentList, voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { capitalize } from "#rules/words.ts";
import { SidePicker } from "../character/sheet/SidePicker.tsx";
import { choose, edited, frame, NEW_GAME } from "./parts/demo-games.ts";
import { FoldingSheetPicture } from "./parts/FoldingSheetPicture.tsx";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";

const INITIAL = { side: "midnight" as Side, flat: false };
const script = ({ side }: typeof INITIAL): Script => [
  edited(NEW_GAME, (wren) => (wren.setting = side)),
  frame(...itemsOf(side).slice(0, 1)),
  choose(0),
];

const FLAT = {
  headline: "Flat, it hides the choices.",
  note: "They are on the back, each set behind the other world’s list. Only a fold brings them round.",
};

export function TheSheet() {
  const { desk, game, choices, changeChoices } = useWhatIf(INITIAL, script);
  const { sheet, setting } = voyagerOf(game);
  const { slot } = game.situation;
  const { entry, choices: prompts } = SETTINGS[setting];
  const folded = {
    headline: `The ${setting === "sea" ? "left" : "right"} panel folds in.`,
    note: `“${capitalize(prompts[slot] ?? "")}” now points at the ${entry} “${currentList(game).slots[slot]?.name}”. Her other self is hidden.`,
  };
  const folding = choices.flat ? null : setting;
  return (
    <WorldDemo
      desk={desk}
      world={setting}
      question="This is Wren’s sheet. Which of her two selves is showing?"
      outcome={choices.flat ? FLAT : folded}
      hint="Fold it the other way."
      staticNote="Fold the opposite panel in, and the other world’s choices meet their entries."
    >
      <FoldingSheetPicture sheet={sheet} folded={folding} />
      <TokenGroup legend="Fold the sheet" quiet>
        <SidePicker side={folding} onPick={(side) => changeChoices({ side, flat: false })} />
        <Token pressed={choices.flat} onClick={() => changeChoices({ flat: true })}>
          Flat
        </Token>
      </TokenGroup>
    </WorldDemo>
  );
}
