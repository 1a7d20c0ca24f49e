// A hero's key travels in the fragment, after the players' key, so that no proxy sees it in an address.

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
