// The part of saves/typed-words.ts that fields use. The kit imports no save.
export { containsText, isDisplaced, recordTyping, typedWordsIn } from "#saves/typed-words.ts";
