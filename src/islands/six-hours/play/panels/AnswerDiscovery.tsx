import {
  DESIRES,
  HATREDS,
  HERO_SECRETS,
  LOVER_GOALS,
  SCHEMES,
} from "#content/six-hours/sparks/answers.ts";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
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
  discovery: Discovery;
  label?: string;
  onEnter?(): void;
}

export const DiscoveryField = ({
  desk,
  discovery,
  label = discovery.asks,
  onEnter,
}: DiscoveryProps) => (
  <SparkField
    label={label}
    placeholder="write it, or take a spark"
    suggest={(not) => suggest(SPARKS[discovery.id], desk.game, { not })}
    onEnter={onEnter}
    {...discoveryDraft(desk, discovery)}
  />
);

export function AnswerDiscovery({ desk, discovery }: DiscoveryProps) {
  const [move, options] = discovery.moveFor(discoveryDraft(desk, discovery).value);
  return (
    <>
      <DiscoveryField
        desk={desk}
        discovery={discovery}
        label="The answer"
        onEnter={() => desk.act(move, options)}
      />

      <RuleLink
        gameId={desk.gameId}
        rule={discovery.forGift ? "gift#outcomes" : "hero#open-questions"}
      />
      <DrawerFooter>
        <MoveButton desk={desk} class="primary" move={move} {...options}>
          So it is
        </MoveButton>
      </DrawerFooter>
    </>
  );
}
