import type { ComponentChildren } from "preact";
import type { TokenKind } from "../../../rules/midnight-and-sea/marking.ts";
import { SETTINGS, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import type { Bound } from "../../common/form.ts";
import { Token } from "../../common/kit/Token.tsx";
import { Refused } from "../../common/Refused.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { Lists } from "../sheet/Lists.tsx";
import { LiveLine } from "./LiveLine.tsx";
import { NewToken } from "./NewToken.tsx";
import { OpenLine } from "./OpenLine.tsx";
import type { Pencil } from "./pencil.ts";

export type Opened =
  | { what: "line"; slot: number }
  | { what: "token"; kind: TokenKind; at: number }
  | { what: "gain"; kind: TokenKind }
  | { what: "lists" };

const TOKENS = {
  assets: { title: "A new Asset", goes: "It is lost with a roll that fails." },
  liabilities: { title: "A new Liability", goes: "It is shed with a roll that succeeds." },
};

interface Props {
  opened: Opened;
  pencil: Pencil;
  side: Side;
  draft: Bound<string>;
  close(): void;
}

/** Whatever was tapped on the pocket sheet, and the marks that it can take. */
export function PocketDrawer({ opened, draft, ...shared }: Props) {
  const { pencil, side, close } = shared;
  const { entry } = SETTINGS[side];
  const drawer = (title: string, body: ComponentChildren) => (
    <Drawer title={title} onClose={close}>
      {body}
      {pencil.refusal && <Refused book="midnight-and-sea" why={pencil.refusal} />}
    </Drawer>
  );

  switch (opened.what) {
    case "line":
      return pencil.sheet[side].slots[opened.slot]
        ? drawer(`This ${entry}`, <LiveLine slot={opened.slot} {...shared} />)
        : drawer(`A new ${entry}`, <OpenLine slot={opened.slot} draft={draft} {...shared} />);
    case "gain":
      return drawer(TOKENS[opened.kind].title, <NewToken kind={opened.kind} {...shared} />);
    case "token": {
      const { kind, at } = opened;
      return drawer(
        pencil.sheet[kind][at]?.item ?? "Gone",
        <>
          <p>{TOKENS[kind].goes}</p>
          <button
            type="button"
            class="primary"
            onClick={() => pencil.act({ type: "lose", kind, at }) && close()}
          >
            Rub it out
          </button>
        </>,
      );
    }
    case "lists":
      return drawer(
        "The lists",
        <>
          <p>As Navigator, tap each item that you use to circle it.</p>
          <Lists first={side}>
            {(item) => (
              <Token
                pressed={pencil.circled.includes(item)}
                onClick={() => pencil.act({ type: "circle", item })}
              >
                {item}
              </Token>
            )}
          </Lists>
        </>,
      );
  }
}
