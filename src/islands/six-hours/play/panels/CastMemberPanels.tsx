import { DockRow } from "#islands/stage/Board.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { castMembers, type CastMember } from "#rules/six-hours/cast-members.ts";
import { actNeeds } from "#rules/six-hours/moves/lover-and-rival.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { capitalize } from "#rules/words.ts";
import { LoverLine, PersonLine } from "../cast/PersonLine.tsx";
import { suspectDraft } from "../cast/SuspectPicker.tsx";
import type { DeskProps } from "../props.ts";
import { actorDraft } from "./LoverActs.tsx";
import { loverDraft } from "./MeetLover.tsx";
import { useOpenPanel, type Panel } from "./use-panels.ts";
import styles from "./CastMemberPanels.module.css";

/** What any lover can do: act, or have the hero in their power. */
function LoverActions({ desk, member }: DeskProps & { member?: CastMember }) {
  const open = useOpenPanel();
  function pickAndOpen(to: Panel, pick: () => void) {
    pick();
    open(to);
  }
  return (
    <DockRow>
      <button
        type="button"
        onClick={() => pickAndOpen({ name: "act" }, () => actorDraft(desk).pick(member))}
      >
        {`${capitalize(member?.name ?? "a lover")} acts`}
      </button>
      {!desk.game.rival && (
        <button
          type="button"
          onClick={() =>
            pickAndOpen({ name: "suspect" }, () => member && suspectDraft(desk).pick(member))
          }
        >
          {member ? "Is this the Rival?" : "I am in a lover's power"}
        </button>
      )}
    </DockRow>
  );
}

export function LoverPanel({ desk }: DeskProps) {
  const { game } = desk;
  const open = useOpenPanel();
  const member = castMembers(game).find(({ isLover }) => isLover);
  if (!member || !game.lover)
    return (
      <>
        <p>
          You may have any number of lovers tonight, and a single Lover, whom you have yet to meet.
        </p>
        <button type="button" class="primary" onClick={() => open({ name: "meet" })}>
          Meet the Lover
        </button>
        <LoverActions desk={desk} />
        <RuleLink gameId={desk.gameId} rule="lover#the-lover" />
      </>
    );
  const { lover } = namesOf(game);
  return (
    <>
      <LoverLine person={member} lover={game.lover} />
      <div class={styles.number}>
        <b>{game.number}</b>
        <p>
          <span>{`${capitalize(lover.their)} Number. ${capitalize(lover.their)} acts go your way on ${actNeeds(game, true)} or more.`}</span>{" "}
          <RuleLink gameId={desk.gameId} rule="lover#number" />
        </p>
      </div>
      <DockRow>
        {(["impress", "disappoint"] as const).map((type) => (
          <MoveButton desk={desk} move={{ type }}>{`You ${type} ${lover.them}`}</MoveButton>
        ))}
      </DockRow>
      <LoverActions desk={desk} member={member} />
    </>
  );
}

export function GuestPanel({ desk, member, at }: DeskProps & { member: CastMember; at: number }) {
  const open = useOpenPanel();
  function meet() {
    loverDraft(desk).pick(member);
    open({ name: "meet" });
  }
  return (
    <>
      <PersonLine person={member} withMotives />
      <DockRow>
        <MoveButton desk={desk} move={{ type: "take-lover", guest: at, lover: !member.lover }}>
          {member.lover ? "A lover no more" : "Take as a lover"}
        </MoveButton>
        {!desk.game.lover && (
          <button type="button" onClick={meet}>
            Is this the Lover?
          </button>
        )}
      </DockRow>
      <LoverActions desk={desk} member={member} />
      <MoveButton desk={desk} class="plain" move={{ type: "drop-guest", guest: at }}>
        Take out of the cast
      </MoveButton>
    </>
  );
}
