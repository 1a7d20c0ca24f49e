/** Unseen, it parts two characters that another program would read together as a command. Reading takes it out. */
export const JOINER = "\u2060";
