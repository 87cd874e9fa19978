import { Fit } from "./Fit.tsx";

/** A labelled line of a printed sheet, empty or filled in. */
export const PaperBlank = ({ label, text }: { label: string; text?: string }) => (
  <p class="paper-blank">
    <b>{label}</b>
    <Fit text={text} />
  </p>
);
