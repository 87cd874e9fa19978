import { closeOnBack } from "./back-button.ts";

export const byId = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

export const closest = <T extends HTMLElement>(event: Event, selector: string) =>
  (event.target as Element).closest?.<T>(selector);

/** Opens a modal dialog that a tap outside it closes. */
export function openDialog(dialog: HTMLDialogElement): void {
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
  if (dialog.open) return;
  dialog.showModal();
  // Over a game, Back closes it. In the book, Back is left to the chapters and their anchors.
  if (!document.documentElement.hasAttribute("data-staged") || dialog.onclose) return;
  const forget = closeOnBack(() => dialog.close());
  dialog.onclose = () => {
    // It may have been closed only to be opened again on top.
    if (dialog.open) return;
    forget();
    dialog.onclose = null;
  };
}
