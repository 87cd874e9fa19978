interface Chapter {
  filePath?: string;
  data: { order: number };
}

/** Sorts one book's chapters. Two with the same `order` stop the build. */
export function inOrder<T extends Chapter>(chapters: T[]): T[] {
  const sorted = [...chapters].sort((a, b) => a.data.order - b.data.order);
  sorted.forEach((chapter, index) => {
    const next = sorted[index + 1];
    if (next?.data.order === chapter.data.order)
      throw new Error(
        `${chapter.filePath} and ${next.filePath} both have “order: ${next.data.order}”. Give each chapter its own.`,
      );
  });
  return sorted;
}
