export type Queue = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs work in the order given, so many pieces at a time. A failure holds up nothing. */
export function queue(atOnce: number = 1): Queue {
  const waiting: (() => void)[] = [];
  let free = atOnce;
  return async (work) => {
    await (free-- > 0 ? undefined : new Promise<void>((resume) => waiting.push(resume)));
    try {
      return await work();
    } finally {
      free++;
      waiting.shift()?.();
    }
  };
}
