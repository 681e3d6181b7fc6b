/** What stands where a secret or a personal value was. */
export const MASK = "[masked]";
