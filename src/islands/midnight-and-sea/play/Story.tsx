import type { StoryProps } from "#islands/stage/LazyStory.tsx";
import { StoryScreen } from "#islands/stage/StoryScreen.tsx";
import type { IllustratedSource } from "#islands/story/use-story.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import type { Save } from "#saves/save.ts";
import { chronicleOf } from "#state/midnight-and-sea/chronicle.ts";

/** Its colours are attributes, because it is copied into exported files without a style sheet. */
const ART = (
  <svg viewBox="50 0 140 120" width="140" height="120" aria-hidden="true">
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

/** A dreamer's initial, standing on the water that reflects it. */
function portraitOf({ name }: Sheet) {
  const [initial] = name.trim();
  const letter = { x: 32, "text-anchor": "middle", "font-size": 34, "font-weight": 600 };
  return (
    <svg viewBox="0 0 64 64" width="64" height="64" aria-hidden="true">
      <circle cx="32" cy="32" r="31" fill="#25264a" />
      <path d="M1.3 36a31 31 0 0 0 61.4 0z" fill="#0b555c" />
      <g font-family="'Cormorant Garamond', serif">
        <text {...letter} y="34.5" fill="#ffab40">
          {initial}
        </text>
        <text {...letter} transform="matrix(1 0 0 -.8 0 38)" fill="#4fe6d2" opacity=".55">
          {initial}
        </text>
      </g>
      <path d="M14 44h36M20 50h24" stroke="#0b555c" stroke-width="1.5" />
    </svg>
  );
}

const storyOf = (save: Save<Game>): IllustratedSource =>
  chronicleOf(save, { cover: ART, portraitOf });

export const Story = (props: StoryProps<Game, Move>) => (
  <StoryScreen {...props} storyOf={storyOf} />
);
