/** "Zoë at the ball" gives "zoë-at-the-ball". Letters of any script stay, with their combining marks. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["game"];
  return `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
}
