import { previewResponse } from "#components/site/preview.tsx";
import { SITE } from "#data/site.data.ts";
import { GAME_IDS } from "#games.ts";

export const GET = () => previewResponse(SITE.name, GAME_IDS);
