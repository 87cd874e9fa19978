import { draftForm } from "#islands/kit/fields/binding.ts";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { itemsOf, KINDS, LISTS, type ListName } from "#rules/midnight-and-sea/lists.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import type { Question } from "#rules/midnight-and-sea/telling.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { drawSituation } from "#state/midnight-and-sea/draw-situation.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { questionsFor } from "#state/midnight-and-sea/situation-questions.ts";

export type SituationDraft = ReturnType<typeof situationDraft>;

/**
 * The situation that is being set: the first deal, with whatever the Navigator has changed. Its items
 * and question are the same on every device. Its text is a draft, on the Navigator's device alone.
 */
export function situationDraft(desk: StoryDesk<Game, Move>) {
  const { game, save } = desk;
  const { setting, sheet } = voyagerOf(game);
  const { drawn, setAside } = game.situation;
  const form = draftForm(desk, FORMS.frame(game));
  // Each device has its own id for a shared game, so the invitation is the seed there.
  const dealt = drawSituation(game, save.table?.invitation ?? save.id);
  // Releases 1 and 2 kept the picked items in a draft.
  const chosen = drawn?.items ?? (setAside ? [] : form.someOf(setting, itemsOf(setting)).value);
  const picked = itemsOf(setting).filter((item) => chosen.includes(item));

  /** A list's items. If all that were picked from it have been struck, the deal stands in. */
  function itemsFrom(kind: ListName): string[] {
    const from = (items: string[]) => items.filter((item) => LISTS[setting][kind].includes(item));
    const standing = from(picked).filter((item) => !game.struck?.includes(item));
    const isStruck = from(picked).length > 0 && !standing.length;
    return !picked.length || isStruck ? from(dealt.items) : standing;
  }

  const items = KINDS.flatMap(itemsFrom);
  const question =
    questionsFor(setting, sheet.name).find(({ id }) => id === drawn?.questionId) ?? dealt.question;
  return {
    form,
    text: form.text(`${setting}-text`),
    items,
    itemsFrom,
    setItems: (kind: ListName, next: string[]) =>
      desk.act({
        type: "draw",
        items: KINDS.flatMap((one) => (one === kind ? next : itemsFrom(one))),
        questionId: question.id,
      }),
    question,
    setQuestion: ({ id }: Question) => desk.act({ type: "draw", items, questionId: id }),
  };
}
