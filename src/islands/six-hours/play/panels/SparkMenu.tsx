import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { MenuItem, MenuList } from "#islands/kit/MenuList.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import { formFor } from "../forms.ts";
import { sparkGuest, sparkTwist } from "../journal/spark-draft.ts";
import type { StoryDeskProps } from "../props.ts";
import { useOpenPanel } from "./use-panels.ts";

export function SparkMenu({ desk }: StoryDeskProps) {
  const open = useOpenPanel();
  const draw = (spark: typeof sparkGuest) => () => {
    spark(desk);
    open(null);
  };
  return (
    <>
      <p class="quiet">These are ours, not the designer's. None is a rule: take what you like.</p>
      <MenuList>
        <MenuItem icon="spark" onClick={draw(sparkTwist)}>
          A twist
        </MenuItem>
        <MenuItem icon="plus" onClick={draw(sparkGuest)}>
          A guest
        </MenuItem>
        <MenuItem icon="tick" onClick={() => open({ name: "oracle" })}>
          Yes or no?
        </MenuItem>
        <MenuItem icon="moon" onClick={() => open({ name: "prompt" })}>
          A place and a motif
        </MenuItem>
        <MenuItem icon="pencil" onClick={() => open({ name: "question" })}>
          A question to leave open
        </MenuItem>
      </MenuList>

      <DrawerFooter>
        <RollButton
          desk={desk}
          form={formFor(desk, "free").name}
          count={1}
          label="Roll a free die"
          move={(faces) => ({ type: "aside", text: "A free die", faces })}
        />
      </DrawerFooter>
    </>
  );
}
