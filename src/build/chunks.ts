export const chunkOf = (id: string): string | undefined => (id ? undefined : undefined);
