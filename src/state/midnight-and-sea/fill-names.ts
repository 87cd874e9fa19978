/** Fills the blanks of one of our prompts, such as `{name}`. */
export const fillNames = (text: string, names: Record<string, string>): string =>
  text.replace(/\{(\w+)\}/g, (blank, key: string) => names[key] ?? blank);
