import type { IllustratedSource } from "#islands/story/use-story.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SIDES } from "#rules/midnight-and-sea/tables.ts";
import { joinWithAnd, plural, withFullStop } from "#rules/words.ts";
import type { Save } from "#saves/save.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";

/** Its colours are attributes, because it is copied into exported files without a style sheet. */
const ART = (
  <svg viewBox="0 0 240 120" width="240" height="120" aria-hidden="true">
    <path d="M60 60a60 60 0 0 1 120 0z" fill="#1c1d3a" />
    <path d="M60 60a60 60 0 0 0 120 0z" fill="#0b555c" />
    <circle cx="146" cy="24" r="7" fill="#ffab40" />
    <path
      d="M72 60V44h11v16zm13 0V33h12v27zm14 0V41h10v19zm12 0V22l7-9 7 9v38zm16 0V43h12v17zm14 0V37h11v23zm13 0V47h13v13z"
      fill="#55578a"
    />
    <path d="M89 40h4m-3 8h4m21-20h6m-5 12h4m25 4h4m-18 6h4" stroke="#ffab40" strokeWidth="2" />
    <path
      d="M74 68h92m-80 9h30m10 0h28m-58 9h46m-34 9h24m-18 9h10"
      stroke="#4fe6d2"
      strokeWidth="2"
      strokeLinecap="round"
    />
  </svg>
);

function fateOf(sheet: Sheet): string {
  const quoted = (entries: ({ name: string } | null)[]) =>
    joinWithAnd(entries.flatMap((entry) => (entry ? [`“${entry.name}”`] : [])));
  const living = quoted(SIDES.flatMap((side) => sheet[side].slots));
  const burned = quoted(SIDES.flatMap((side) => sheet[side].burned));
  return `${living ? `Still has ${living}.` : "Has nothing left."} ${burned ? `Burned ${burned}.` : "Burned nothing."}`;
}

export const storyOf = ({ game: { players, phase, turn } }: Save<Game>): IllustratedSource => ({
  cover: {
    art: ART,
    epigraph: "One night, in the city and under it",
    cast: players.map(({ name, sheet }, seat) => ({
      id: `${seat}`,
      name: name === sheet.name ? name : `${sheet.name}, played by ${name}`,
      about: `In Midnight: ${withFullStop(sheet.midnight.who)} At SEA: ${withFullStop(sheet.sea.who)}`,
    })),
  },
  headingOf: ({ id }) => ({ label: midnightAndSea.headingOf(id) }),
  recordsOf({ lines = [] }) {
    const text = lines.flatMap(({ text, story }) => (story ? text : [])).join(" ");
    return text
      ? [{ id: "told", rows: [{ id: "text", text }], dice: lines.find(({ dice }) => dice)?.dice }]
      : [];
  },
  ending:
    phase === "ended"
      ? {
          verdict: `The tide is out, after ${plural(turn, "situation")}`,
          fates: players.map(({ sheet }, seat) => ({
            id: `${seat}`,
            name: sheet.name,
            outcomes: [fateOf(sheet)],
          })),
        }
      : undefined,
});
