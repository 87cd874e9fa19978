import { companyOf, type Member } from "../../../../rules/six-hours/company.ts";
import { actNeeds } from "../../../../rules/six-hours/intrigue.ts";
import { voices } from "../../../../rules/six-hours/voice.ts";
import { capital, listed, stopped, unstopped } from "../../../../rules/words.ts";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { DockRow } from "../../../common/stage/parts.tsx";
import type { OnDesk } from "../../desk.ts";
import { useOpen, type Panel } from "../panel.ts";
import { suspectOn } from "../Suspect.tsx";
import { Likeness } from "./Likeness.tsx";
import { actorOn } from "./LoverActs.tsx";
import { loverOn } from "./MeetLover.tsx";
import "./People.css";

/** What any lover can do: act, or have the hero in their power. */
function AsALover({ desk, one }: OnDesk & { one?: Member }) {
  const open = useOpen();
  function lead(to: Panel, pick: () => void) {
    pick();
    open(to);
  }
  return (
    <DockRow>
      <button type="button" onClick={() => lead({ name: "act" }, () => actorOn(desk).pick(one))}>
        {`${capital(one?.name ?? "a lover")} acts`}
      </button>
      {!desk.game.rival && (
        <button
          type="button"
          onClick={() => lead({ name: "suspect" }, () => one && suspectOn(desk).pick(one))}
        >
          {one ? "Is this the Rival?" : "I am in a lover's power"}
        </button>
      )}
    </DockRow>
  );
}

export function LoverCard({ desk }: OnDesk) {
  const { game } = desk;
  const open = useOpen();
  const one = companyOf(game).find(({ isLover }) => isLover);
  if (!one || !game.lover)
    return (
      <>
        <p>
          You may have any number of lovers tonight, and a single Lover, whom you have yet to meet.
        </p>
        <button type="button" class="primary" onClick={() => open({ name: "meet" })}>
          Meet the Lover
        </button>
        <AsALover desk={desk} />
        <RuleLink book={desk.book} rule="lover#the-lover" />
      </>
    );
  const { virtue, fault, resistance, heroResists } = game.lover;
  const { lover } = voices(game);
  const traits = listed(["Beautiful", "dangerous", virtue, fault].map(unstopped).filter(Boolean));
  const resists = `${heroResists ? "You resist" : `${lover.Name} resists`}, being ${resistance}`;
  return (
    <>
      <Likeness one={one}>
        <p dir="auto">{`${stopped(traits)} ${resistance && stopped(resists)}`}</p>
      </Likeness>
      <div class="member-number">
        <b>{game.number}</b>
        <p>
          <span>{`${capital(lover.their)} Number. ${capital(lover.their)} acts go your way on ${actNeeds(game, true)} or more.`}</span>{" "}
          <RuleLink book={desk.book} rule="lover#number" />
        </p>
      </div>
      <DockRow>
        {(["impress", "disappoint"] as const).map((type) => (
          <MoveButton desk={desk} move={{ type }}>{`You ${type} ${lover.them}`}</MoveButton>
        ))}
      </DockRow>
      <AsALover desk={desk} one={one} />
    </>
  );
}

export function GuestCard({ desk, one, at }: OnDesk & { one: Member; at: number }) {
  const open = useOpen();
  function meet() {
    loverOn(desk).pick(one);
    open({ name: "meet" });
  }
  return (
    <>
      <Likeness one={one} />
      <DockRow>
        <MoveButton desk={desk} move={{ type: "take-lover", guest: at, lover: !one.lover }}>
          {one.lover ? "A lover no more" : "Take as a lover"}
        </MoveButton>
        {!desk.game.lover && (
          <button type="button" onClick={meet}>
            Is this the Lover?
          </button>
        )}
      </DockRow>
      <AsALover desk={desk} one={one} />
      <MoveButton desk={desk} class="plain" move={{ type: "drop-guest", guest: at }}>
        Take out of the cast
      </MoveButton>
    </>
  );
}
