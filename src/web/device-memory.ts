// What a browser remembers between visits. A tab's own memory comes first, so that two tabs can sit at two tables.

function inStorage<T>(work: (places: Storage[]) => T): T | undefined {
  try {
    return work([sessionStorage, localStorage]);
  } catch {
    // The browser has been told to keep nothing.
    return undefined;
  }
}

export function recall(name: string): string | undefined {
  return inStorage((places) => places.map((place) => place.getItem(`smallhours.${name}`)).find(Boolean)) ?? undefined;
}

/** Gives whether it will be remembered. Empty text forgets. */
export function remember(name: string, text: string): boolean {
  return !!inStorage((places) => places.map((place) => place.setItem(`smallhours.${name}`, text)));
}

/** Forgets this text only, which spares a newer one that another tab has remembered. */
export function forget(name: string, text: string): void {
  inStorage((places) => {
    for (const place of places)
      if (place.getItem(`smallhours.${name}`) === text) place.removeItem(`smallhours.${name}`);
  });
}
