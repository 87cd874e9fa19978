import { draftForm } from "#islands/kit/fields/binding.ts";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { itemsOf, KINDS, LISTS, type ListName } from "#rules/midnight-and-sea/lists.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { drawSituation } from "#state/midnight-and-sea/draw-situation.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import {
  questionsFor,
  type SituationQuestion,
} from "#state/midnight-and-sea/situation-questions.ts";

export type SituationDraft = ReturnType<typeof situationDraft>;

/** The situation on the Navigator's board: the first draw, with whatever they have changed. */
export function situationDraft(desk: StoryDesk<Game, Move>) {
  const { game } = desk;
  const { setting, sheet } = voyagerOf(game);
  const form = draftForm(desk, FORMS.frame(game));
  const drawn = drawSituation(game, desk.save.id);
  // When a scene is set again, its picks are left behind. Typed words are not.
  const scene = `${setting}${game.situation.setAside ?? ""}`;
  const picked = form.someOf(scene, itemsOf(setting));
  const asked = form.text(`${scene}-question`);

  /** A list's items. If all that were picked from it have been struck, the draw stands in. */
  function itemsFrom(kind: ListName): string[] {
    const from = (items: string[]) => items.filter((item) => LISTS[setting][kind].includes(item));
    const standing = from(picked.value).filter((item) => !game.struck?.includes(item));
    const isStruck = from(picked.value).length > 0 && !standing.length;
    return !picked.value.length || isStruck ? from(drawn.items) : standing;
  }

  return {
    form,
    text: form.text(`${setting}-text`),
    items: KINDS.flatMap(itemsFrom),
    itemsFrom,
    setItems: (kind: ListName, items: string[]) =>
      picked.onChange(KINDS.flatMap((one) => (one === kind ? items : itemsFrom(one)))),
    question:
      questionsFor(setting, sheet.name).find(({ id }) => id === asked.value) ?? drawn.question,
    setQuestion: ({ id }: SituationQuestion) => asked.onChange(id),
  };
}
