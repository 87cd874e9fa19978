import { exportSave } from "../../../saves/export.ts";
import type { SessionState } from "../../../state/session.ts";
import { url } from "../../../site.ts";
import { TROUBLES } from "../NotSaving.tsx";

export function SaveNotices<Game>({ save, trouble, elsewhere }: SessionState<Game>) {
  if (trouble)
    return (
      <div class="notice row" role="alert">
        <p>
          <strong>Not saving:</strong> {TROUBLES[trouble]}. Play on, but export the game before you
          close this tab.
        </p>
        <button type="button" onClick={() => exportSave(save)}>
          Export
        </button>
      </div>
    );
  return (
    elsewhere && (
      <p class="notice" role="alert">
        {elsewhere === "forked"
          ? `Another tab changed this game, so both versions are kept. This one is now “${save.title}”. `
          : "This game was deleted in another tab. Your next move will save it again. "}
        <a href={url("games/")}>See your saved games</a>
      </p>
    )
  );
}
