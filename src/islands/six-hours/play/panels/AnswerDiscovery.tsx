import { DISCOVERIES } from "#data/six-hours/suggestions.data.ts";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { suggest } from "#state/six-hours/suggest.ts";
import { SparkField } from "../../character/SparkField.tsx";
import type { DeskProps } from "../props.ts";
import { discoveryDraft, type Discovery } from "../sheet/discoveries.ts";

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
    suggest={(not) => suggest(DISCOVERIES[discovery.id], desk.game, not)}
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
