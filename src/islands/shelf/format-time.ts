/** A date and a time of day, with the year only when it is not this one. It does not break across lines. */
export function formatTime(time: string | number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = { year, month: "short", day: "numeric" } as const;
  const text = date.toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
  return text.replaceAll(" ", "\u00a0");
}
