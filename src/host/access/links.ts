// Keys travel in the fragment of a link, so that no proxy sees them. A hero's comes after the players' key.

export function heroLink(joinUrl: string, heroKey: string): string {
  return `${joinUrl}&hero=${heroKey}`;
}

export function heroKeyIn(fragment: string): string | undefined {
  return /&hero=(\w+)/.exec(fragment)?.[1];
}

/** The key of a GM's, players' or shared screen's link. */
export function keyIn(link: string): string | undefined {
  return /#key=([\w-]+)/.exec(link)?.[1];
}
