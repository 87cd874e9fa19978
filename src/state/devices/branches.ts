import { atom } from "nanostores";
import { copyOf, headingNow, type GameDefinition, type Save } from "#saves/save.ts";
import { readSave } from "#saves/storage/saved-games.ts";
import type { Device, Fork } from "#sync/device.ts";
import { adoptBranch, entriesOnlyIn } from "#sync/reconcile.ts";
import type { StorageFailure } from "../local-storage.ts";
import { saveAsNewGame } from "../shelf/shelf.ts";

/** One of two branches, as a person needs it described to choose. */
export interface BranchSummary {
  heading: string;
  moves: number;
  /** The last passage that only this branch has, or else its last passage. */
  prose: string;
}

export interface BranchesState {
  /** Two branches have parted. A move made now would be missing from the copy, so none may be. */
  isParted: boolean;
  /** Both branches, while a person has still to choose. */
  choice: { own: BranchSummary; other: BranchSummary } | null;
  /** Why the branch that is to be left could not be saved. The device stays on its own meanwhile. */
  failure: StorageFailure | null;
}

const ONE_BRANCH: BranchesState = { isParted: false, choice: null, failure: null };

interface Options {
  /** Whether a person chooses between two branches. If not, the device follows the table's. */
  asks: boolean;
  onChange(): void;
}

/** What a device does when its branch and another have parted: it saves one of them as a game of its own. */
export function createBranches<Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  device: Device<Game, Move>,
  { asks, onChange }: Options,
) {
  const $state = atom(ONE_BRANCH);
  let handled: Fork | null = null;
  let isSaving = false;

  function summaryOf(save: Save<Game>, other: Save<Game>, moves: number): BranchSummary {
    const hasProse = ({ prose }: { prose?: string }) => prose?.trim();
    const passage =
      entriesOnlyIn(save, other).findLast(hasProse) ?? save.journal.findLast(hasProse);
    return { heading: headingNow(definition, save.game), moves, prose: passage?.prose ?? "" };
  }

  /** Calls `then` only once the copy is in the database. */
  async function saveCopy(
    save: Save<Game> | undefined,
    then: (saved: Save<Game>, id: string) => void,
  ) {
    if (!save || isSaving) return;
    isSaving = true;
    $state.set({ ...$state.get(), isParted: true });
    const { id, storageFailure } = await saveAsNewGame(
      definition,
      copyOf(save, save.id, "played apart"),
    );
    isSaving = false;
    if (storageFailure) return $state.set({ ...$state.get(), failure: storageFailure });
    then(save, id);
    handled = null;
    $state.set(ONE_BRANCH);
    onChange();
  }

  const followOther = () => saveCopy(device.read(), device.leaveBranch);

  return {
    $state,
    followOther,

    followOwn() {
      const fork = device.fork();
      return saveCopy(fork ? device.saveAt(fork.other) : undefined, device.chooseOwnBranch);
    },

    /** To be called whenever the device may have found a fork. */
    refresh() {
      const fork = device.fork();
      if (fork === handled || isSaving) return;
      handled = fork;
      if (!fork) return $state.set(ONE_BRANCH);
      if (!asks || fork.isDecided) return void followOther();
      const [own, other] = [device.read(), device.saveAt(fork.other)];
      if (!own || !other) return;
      const choice = {
        own: summaryOf(own, other, fork.left.length),
        other: summaryOf(other, own, fork.joined.length),
      };
      $state.set({ isParted: true, choice, failure: null });
    },

    /** The edit that brings the table to a saved branch. Null if that saved game cannot be read. */
    async adoption(copy: string) {
      const found = await readSave(copy, [definition]).catch(() => null);
      return found?.ok ? (save: Save<Game>) => adoptBranch(definition, save, found.save) : null;
    },
  };
}
