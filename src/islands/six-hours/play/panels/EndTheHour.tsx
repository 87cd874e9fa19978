import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { Odds } from "#islands/stage/controls/Odds.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import { progressLeft } from "#rules/six-hours/extra-dice.ts";
import { rivalEarns, rivalMustAct } from "#rules/six-hours/moves/clock.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { plural } from "#rules/words.ts";
import { forecastOf } from "../forecast.ts";
import { hourForm } from "../forms.ts";
import type { DeskProps } from "../props.ts";
import { useOpenPanel } from "./use-panels.ts";

export function EndTheHour({ desk }: DeskProps) {
  const { game } = desk;
  const open = useOpenPanel();
  const { rival } = namesOf(game);
  const left = progressLeft(game);
  if (rivalMustAct(game))
    return (
      <>
        <p>
          <span>{`${rival.Name} must act before the hour can turn.`}</span>{" "}
          <RuleLink gameId={desk.gameId} rule="rival#acts" />
        </p>
        <button type="button" class="primary" onClick={() => open({ name: "rival" })}>
          {`Let ${rival.name} act`}
        </button>
      </>
    );
  return (
    <>
      <p>
        <span>{`${rival.Name} ${rivalEarns(game) ? "has earned a die" : "has gained nothing"} this hour.`}</span>{" "}
        <RuleLink gameId={desk.gameId} rule="hours#an-hour" />
      </p>
      <Odds>{forecastOf(game)}</Odds>
      {left > 0 && (
        <button type="button" onClick={() => open({ name: "bank" })}>
          {`${plural(left, "progress die", "progress dice")} unplayed: bank one first`}
        </button>
      )}

      <DrawerFooter>
        {rivalEarns(game) ? (
          <RollButton
            desk={desk}
            form={hourForm(desk).name}
            count={rivalEarns(game)}
            label={`Roll ${rival.their} die, and let it strike`}
            move={(faces) => ({ type: "end-hour", faces })}
          />
        ) : (
          <MoveButton
            desk={desk}
            form={hourForm(desk).name}
            class="primary"
            move={{ type: "end-hour", faces: [] }}
          >
            Let it strike
          </MoveButton>
        )}
      </DrawerFooter>
    </>
  );
}
