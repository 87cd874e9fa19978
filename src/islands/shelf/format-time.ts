/** A date and a time of day, with the year only when it is not this one. */
export function formatTime(time: string): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = { year, month: "short", day: "numeric" } as const;
  return date.toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
}
