/** Each is well above real play. A guest is a player's page or a shared screen. */
export const LIMITS = {
  /** Guests at one campaign. */
  guests: 100,
  /** Messages from one page: so many at once, and then so many a second. */
  messages: { burst: 400, perSecond: 200 },
  /** One page's requests that have no answer yet. Odds are counted apart, so that they never crowd out a roll. */
  unanswered: { count: 100, guestCharacters: 64 << 10 },
  /** One page of the log: so many entries, or fewer once they come to so many characters. */
  logPage: { count: 200, characters: 256 << 10 },
  /** Roughly what the player of one hero may add to the campaign, in bytes. */
  writing: { burst: 512 << 10, perSecond: 1 << 10 },
  /** Commands that one player has begun and not finished. Each is run again at every action. */
  waiting: 8,
} as const;
