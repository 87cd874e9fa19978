import { FitText } from "./FitText.tsx";

/** A labelled line of a printed sheet, empty or filled in. */
export const PaperField = ({ label, text }: { label: string; text?: string }) => (
  <p class="paper-blank">
    <b>{label}</b>
    <FitText text={text} />
  </p>
);
