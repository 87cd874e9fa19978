import { FitText } from "./FitText.tsx";
import paperStyles from "./Paper.module.css";

/** A labelled line of a printed sheet, empty or filled in. */
export const PaperField = ({ label, text }: { label: string; text?: string }) => (
  <p class={paperStyles.blank} data-part="paper-field">
    <b>{label}</b>
    <FitText text={text} />
  </p>
);
