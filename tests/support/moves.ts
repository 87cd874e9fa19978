/** Helpers that play moves which must be legal, or must be refused. */
export const movesOf = (play) => ({
  after: (game, ...moves) =>
    moves.reduce((now, move) => {
      const played = play(now, move);
      if (!played.ok) throw new Error(`${move.type} was refused: ${played.reason}`);
      return played.game;
    }, game),
  why: (game, move) => play(game, move).reason ?? "(it was allowed)",
  told: (game, move) =>
    play(game, move)
      .lines.map(({ text }) => text)
      .join(" "),
});
