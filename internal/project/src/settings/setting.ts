export interface Setting {
  /** Outermost first. A list adds no key, but an item of it that has an `artifactId` adds that. */
  keys: string[];
  /** A list of plain values is one setting, in JSON. In JavaScript this is the expression, less its layout. */
  value: string;
  line: number;
}

/** Whether the setting is, or lies within, a key such as `test.exclude`. That key may start at any depth. */
export function isUnder({ keys }: Pick<Setting, "keys">, dottedKey: string): boolean {
  return `.${keys.join(".")}.`.includes(`.${dottedKey}.`);
}
