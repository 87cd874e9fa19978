import { useEffect } from "preact/hooks";

/** Keeps the screen on during a game. The browser releases the lock whenever the tab is hidden. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      // Plain HTTP has no wake lock, and a low battery refuses one. The game goes on without.
      if (!document.hidden) held = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
