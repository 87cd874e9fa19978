import { recentGames } from "../saves/recent.ts";
import type { GameId } from "../games.ts";
import { playUrl } from "../site.ts";

for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-continue]")) {
  const game = link.dataset.continue as GameId;
  const [latest] = recentGames(game);
  if (!latest) continue;
  link.href = playUrl(game, latest.id);
  link.textContent = `Continue ${latest.title}`;
  link.classList.remove("unseen");
}
