import { useEffect } from "preact/hooks";

/**
 * Keeps the screen on during a game. The browser releases the lock whenever the tab is hidden, and
 * Safari grants one only after a tap, so a lock that is not held is asked for again on both.
 */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let request: Promise<WakeLockSentinel | undefined> | undefined;
    let lock: WakeLockSentinel | undefined;
    let asking = false;
    async function hold() {
      if (document.hidden || asking || (lock && !lock.released)) return;
      asking = true;
      // Plain HTTP has no wake lock, and a low battery refuses one. The game goes on without.
      request = navigator.wakeLock?.request().catch(() => undefined);
      lock = await request;
      asking = false;
    }
    const retry = () => void hold();
    const events = ["visibilitychange", "click"];
    retry();
    for (const type of events) document.addEventListener(type, retry);
    return () => {
      for (const type of events) document.removeEventListener(type, retry);
      void request?.then((granted) => granted?.release());
    };
  }, [wanted]);
}
