import { Icon } from "#islands/kit/Icon.tsx";
import { navigatorOf } from "#rules/midnight-and-sea/game.ts";
import { joinWithAnd } from "#rules/words.ts";
import { Circled } from "../character/sheet/Circled.tsx";
import { edited, frame, NEW_GAME, OSEI } from "./parts/demo-games.ts";
import { PlayerPool } from "./parts/LabelledDice.tsx";
import { toggled, useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./CircledItems.module.css";

const ITEMS = ["Priest", "Clocktower", "Dog", "Waif", "The Wall", "Gun"];
const EARLIER = ["Dog", "Waif"];
const START = edited(NEW_GAME, (_, game) => (navigatorOf(game).circled = EARLIER));

const INITIAL = { items: ["Priest", "Clocktower", "Dog"] };
const script = ({ items }: typeof INITIAL): Script => [START, frame(...items)];

export function CircledItems() {
  const { desk, game, choices, changeChoices } = useWhatIf(INITIAL, script);
  const { circled, sheet } = navigatorOf(game);
  const paid = sheet.sea.pool > navigatorOf(START).sheet.sea.pool;
  const reused = choices.items.filter((item) => EARLIER.includes(item));
  const bonus = {
    headline: reused.length > 1 ? "Two return. Still one die." : `The ${reused[0]} comes back.`,
    note: `Osei had circled the ${joinWithAnd(reused)} before, so he gains a die. It goes to his SEA pool, though this is Midnight.`,
    tone: "good" as const,
  };
  const noBonus = {
    headline: "Nothing comes back.",
    note: "Osei circles what he used, but a fresh circle pays nothing until a later situation.",
  };
  return (
    <WorldDemo
      desk={desk}
      question="Osei is framing a situation for Wren. On an earlier turn he circled the Dog and the Waif. What will he use now?"
      outcome={paid ? bonus : noBonus}
      staticNote="Using the Waif as well would earn him nothing more."
      hint="Tap an item to put it in or leave it out."
    >
      <div
        class={styles.root}
        role="group"
        aria-label="Osei’s lists"
        data-world="midnight"
        data-theme="light"
      >
        {ITEMS.map((item) => (
          <button
            type="button"
            aria-label={EARLIER.includes(item) ? `${item}, circled earlier` : item}
            aria-pressed={choices.items.includes(item)}
            onClick={() => changeChoices({ items: toggled(choices.items, item) })}
          >
            <Circled on={circled.includes(item)} fresh={!EARLIER.includes(item)}>
              {item}
            </Circled>
            <Icon name="tick" />
          </button>
        ))}
      </div>
      <PlayerPool game={game} before={START} seat={OSEI} side="sea" />
    </WorldDemo>
  );
}
