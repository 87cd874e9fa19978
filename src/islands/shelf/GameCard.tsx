import type { ComponentChildren } from "preact";
import { GAMES, type GameId } from "#games.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { playUrl } from "#site.ts";
import type { SaveMetadata } from "#state/shelf/shelf.ts";
import { tableUrl, type UnstartedTable } from "#state/shelf/tables.ts";
import { formatTime } from "./format-time.ts";
import styles from "./GameCard.module.css";

export const titleOf = (game: SaveMetadata): string =>
  game.kind ? game.title.trim() || "Untitled game" : "A game that cannot be opened";

interface CardProps {
  kind: GameId;
  href: string;
  status: string;
  title: string;
  details: string;
  isShared: boolean;
  /** A control at the card's edge. */
  children?: ComponentChildren;
}

/** Drawn as a small book. The whole card is the link. */
const Card = ({ kind, href, status, title, details, isShared, children }: CardProps) => (
  <li class={styles.root} aria-label={title} data-world={GAMES[kind].world}>
    <a href={href}>
      <span class="eyebrow">{status}</span>
      <b dir="auto">{title}</b>
      <small>{details}</small>
      {isShared && (
        <small class={styles.shared}>
          <Icon name="devices" />
          Shared across devices
        </small>
      )}
    </a>
    {children ?? <Icon name="next" />}
  </li>
);

export const GameCard = ({
  game,
  children,
}: {
  game: Extract<SaveMetadata, { kind: GameId }>;
  children?: ComponentChildren;
}) => (
  <Card
    kind={game.kind}
    href={playUrl(game.kind, game.id)}
    status={game.over ? "Finished" : `Continue · ${game.part}`}
    title={titleOf(game)}
    details={`${GAMES[game.kind].shortName} · ${formatTime(game.updated)}`}
    isShared={!!game.invitation}
  >
    {children}
  </Card>
);

export const UnstartedTableCard = ({
  table,
  children,
}: {
  table: UnstartedTable;
  children?: ComponentChildren;
}) => (
  <Card
    kind={table.kind}
    href={tableUrl(table)}
    status="Rejoin · Not begun"
    title="A table being set up"
    details={GAMES[table.kind].shortName}
    isShared
  >
    {children}
  </Card>
);
