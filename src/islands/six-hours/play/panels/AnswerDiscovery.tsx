import {
  DESIRES,
  HATREDS,
  HERO_SECRETS,
  LOVER_GOALS,
  SCHEMES,
} from "#content/six-hours/sparks/answers.ts";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { suggest } from "#state/six-hours/suggest.ts";
import { SparkField } from "../../character/SparkField.tsx";
import type { DeskProps } from "../props.ts";
import { discoveryDraft, type Discovery, type DiscoveryId } from "../sheet/discoveries.ts";

const SPARKS: Record<DiscoveryId, string[]> = {
  loverGoal: LOVER_GOALS,
  scheme: SCHEMES,
  desire: DESIRES,
  hatred: HATREDS,
  secret: HERO_SECRETS,
};

interface DiscoveryProps extends DeskProps {
  blank: Discovery;
  label?: string;
  onEnter?(): void;
}

export const DiscoveryField = ({ desk, blank, label = blank.asks, onEnter }: DiscoveryProps) => (
  <SparkField
    label={label}
    placeholder="write it, or take a spark"
    suggest={(not) => suggest(SPARKS[blank.name], desk.game, { not })}
    onEnter={onEnter}
    {...discoveryDraft(desk, blank)}
  />
);

export function AnswerDiscovery({ desk, blank }: DiscoveryProps) {
  const [move, extras] = blank.fill(discoveryDraft(desk, blank).value);
  return (
    <>
      <DiscoveryField
        desk={desk}
        blank={blank}
        label="The answer"
        onEnter={() => desk.act(move, extras)}
      />
      <MoveButton desk={desk} class="primary" move={move} {...extras}>
        So it is
      </MoveButton>
      <RuleLink book={desk.book} rule={blank.forGift ? "gift#outcomes" : "hero#open-questions"} />
    </>
  );
}
