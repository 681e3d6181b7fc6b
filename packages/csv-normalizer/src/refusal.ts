import type { Category, Choice, Figures, Options, RefusalDetails } from "./types.ts";

interface Extras {
  /** The message without the flags, which mean nothing on the page. */
  cause: string;
  setting?: keyof Options;
  figures?: Figures | undefined;
}

/** Kept beside each refusal and not on it, so that one that is logged or printed shows no figure of the statement. */
const extras = new WeakMap<Refusal, Extras>();

/** The file cannot be read safely. The message names lines and columns, and never quotes a cell. */
export class Refusal extends Error implements RefusalDetails {
  override readonly name: string = "Refusal";

  constructor(
    readonly category: Category,
    cause: string,
    readonly line: number | null = null,
    readonly choices: Choice[] = [],
  ) {
    super(choices.length > 0 ? `${cause} To settle it, use ${choices.map(({ flag }) => flag).join(" or ")}.` : cause);
    extras.set(this, { cause });
  }

  toJSON(): RefusalDetails {
    return { category: this.category, message: this.message, line: this.line, choices: this.choices };
  }
}

/** Names the option that may help, where its values are too many to offer as choices. */
export function see(setting: keyof Options, refusal: Refusal): Refusal {
  refusal.message += ` See ${flagOf(setting)}.`;
  extras.set(refusal, { ...extrasOf(refusal), setting });
  return refusal;
}

export function withFigures(figures: Figures | undefined, refusal: Refusal): Refusal {
  extras.set(refusal, { ...extrasOf(refusal), figures });
  return refusal;
}

export function extrasOf(refusal: Refusal): Extras {
  return extras.get(refusal) ?? { cause: refusal.message };
}

export function choice<Name extends keyof Options>(name: Name, value: Options[Name], label: string): Choice {
  return { label, flag: value === true ? flagOf(name) : `${flagOf(name)} ${value}`, options: { [name]: value } };
}

function flagOf(name: keyof Options): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
