const MB = 1_000_000;

/** docs/hosting.md states these. Sizes are in bytes. */
export const LIMITS = {
  message: MB,
  /** A browser puts all the packets that are waiting into one WebSocket frame. */
  frame: 16 * MB,
  rooms: 200,
  connections: 1000,
  connectionsInRoom: 32,
  packetsASecond: 500,
  bytesASecond: 2 * MB,
  /** How many seconds of those two rates a connection may use at once. */
  burstSeconds: 10,
  retainedInRoom: 32 * MB,
  retainedInAll: 128 * MB,
  /** Half-received and not yet delivered, over all connections. */
  inTransit: 64 * MB,
};

export type Limits = typeof LIMITS;

/** A token bucket. The function that it returns says whether an amount may be spent now. */
export function allowance(perSecond: number, burstSeconds: number): (amount: number) => boolean {
  const most = perSecond * burstSeconds;
  let left = most;
  let counted = performance.now();
  return (amount) => {
    const now = performance.now();
    left = Math.min(most, left + ((now - counted) / 1000) * perSecond) - amount;
    counted = now;
    return left >= 0;
  };
}
