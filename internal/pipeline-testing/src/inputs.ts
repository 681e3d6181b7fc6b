// Inputs, as the oldest GitLab that we support takes them. gitlab-ci-local is kinder on each point that a comment names.

export type Inputs = Record<string, unknown>;

export interface DeclaredInput {
  default?: unknown;
  type?: string;
  options?: unknown[];
  regex?: string;
}

const BLOCK = /\$\[\[ *inputs\.([\w-]+) *\]\]/g;
/** What Ruby's `gsub` reads as an instruction in its replacement: a group, the match, what is around it, a backslash. */
const RUBY_ESCAPE = /\\([\d&`'+\\])/g;

/** The given inputs over the defaults. Throws for what GitLab would refuse. */
export function acceptInputs(declared: Record<string, DeclaredInput>, given: Inputs): Inputs {
  const unknown = Object.keys(given).filter((name) => !(name in declared));
  if (unknown.length > 0) throw new Error(`unknown input arguments: ${unknown.join(", ")}`);
  return Object.fromEntries(
    Object.entries(declared).map(([name, input]) => {
      // A default is checked even when it is not used.
      if ("default" in input) check(name, input, input.default);
      const value = given[name] ?? input.default;
      if (value === undefined) throw new Error(`\`${name}\` input: required value has not been provided`);
      check(name, input, value);
      return [name, value];
    }),
  );
}

function check(name: string, { type = "string", options, regex }: DeclaredInput, value: unknown): void {
  const refuse = (problem: string): Error => new Error(`\`${name}\` input: ${JSON.stringify(value)} ${problem}`);
  if ((Array.isArray(value) ? "array" : typeof value) !== type) throw refuse(`is not a ${type}`);
  if (options && !options.includes(value)) throw refuse("is not in the list of allowed options");
  // Before 18.1 no pattern matches the empty string.
  if (regex && (value === "" || !new RegExp(regex).test(`${value}`))) throw refuse("does not match the pattern");
}

/** An input that is the whole text keeps its type and its bytes. Inside a longer text it loses some backslashes. */
export function interpolate(text: string, inputs: Inputs): unknown {
  const inputOf = (name: string): unknown => {
    if (!(name in inputs)) throw new Error(`unknown interpolation key: \`${name}\``);
    return inputs[name];
  };
  const [first] = text.matchAll(BLOCK);
  if (first?.[0] === text) return inputOf(first[1] ?? "");
  return text.replace(BLOCK, (block, name: string, at: number) => {
    const meanings: Record<string, string> = {
      "\\": "\\",
      "0": block,
      "&": block,
      "`": text.slice(0, at),
      "'": text.slice(at + block.length),
    };
    return `${inputOf(name)}`.replace(RUBY_ESCAPE, (_, sign: string) => meanings[sign] ?? "");
  });
}
