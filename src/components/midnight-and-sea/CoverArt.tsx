const HEIGHTS = [26, 44, 34, 60, 40, 52, 30, 46, 86, 38, 56, 32, 66, 42, 28, 50, 36, 58, 30, 40];
const towers = HEIGHTS.map((height, index) => `M${index * 24} 100v${-height}h21v${height}z`).join(
  "",
);
const windows = HEIGHTS.flatMap((height, index) =>
  [0, 1, 2, 3].flatMap((floor) =>
    (index * 7 + floor * 5) % 3 || floor * 11 + 14 > height || height > 80
      ? []
      : `M${index * 24 + 5 + (floor % 2) * 7} ${108 - height + floor * 11}h4`,
  ),
).join("");
const ripples = HEIGHTS.flatMap((height, index) =>
  Array.from(
    { length: Math.round(height / 8) },
    (_, row) =>
      `M${index * 24 + ((index + row) % 3) * 3} ${106 + row * 7}h${Math.max(3, 18 - row * 2)}`,
  ),
).join("");

/** The city, and the sea that mirrors it. */
export const CoverArt = () => (
  <>
    <linearGradient id="city-sky" x2="0" y2="1">
      <stop stop-color="#0c0d1a" />
      <stop offset="0.68" stop-color="#33203a" />
      <stop offset="1" stop-color="#a5541a" />
    </linearGradient>
    <path fill="url(#city-sky)" d="M0 0h478v101H0z" />
    <circle fill="#ffd9a0" cx="372" cy="36" r="15" />
    <path fill="#0c0d1a" d={`${towers}M192 14l10.5-11 10.5 11z`} />
    <path
      fill="none"
      stroke="#ffab40"
      stroke-width="2"
      d={`${windows}M202.5 20a8 8 0 1 0 .01 0m0 3v5l-3-2`}
    />
    <path fill="#04343b" d="M0 100h478v90H0z" />
    <path opacity="0.55" stroke="#4fe6d2" stroke-width="1.5" stroke-linecap="round" d={ripples} />
    <path
      fill="#031b20"
      stroke="#4fe6d2"
      stroke-width="0.8"
      d="M316 166q22-15 50-9l5-11 6 13q15 4 24 10l10-7-3 11 5 9-13-6q-24 7-48 3l-9 8v-9q-21-2-27-12z"
    />
  </>
);
