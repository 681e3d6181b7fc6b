// What the judge needs to know of a changed file's syntax, as plain data.
import { type Check, checksIn, type Scope } from "./checks.ts";
import { type Swallow, swallowsIn } from "./handlers.ts";
import { type Muted, mutedIn, skipsByEnvironment } from "./muted.ts";
import { type UnreadParameter, unreadParametersIn } from "./parameters.ts";
import { isFunction, nameCalledBy, nameOfFunction, type Parsed } from "./parsed.ts";
import { patchesIn } from "./patches.ts";
import { type SingledOut, singledOutIn } from "./singled-out.ts";
import { type Unfinished, unfinishedIn } from "./unfinished.ts";

export interface CodeReading {
  /** The names of its functions. */
  functions: string[];
  singledOut: SingledOut[];
  swallows: Swallow[];
  unreadParameters: UnreadParameter[];
  unfinished: Unfinished[];
}

export interface TestReading {
  checks: Check[];
  scopes: Scope[];
  patches: string[];
  muted: Muted[];
  skipsByEnvironment: number[];
  /** Each call, by the last part of its name. */
  calls: { name: string; line: number }[];
}

export function readCode(file: Parsed): CodeReading {
  return {
    functions: file.tree.nodes.filter(isFunction).flatMap((node) => nameOfFunction(node) || []),
    singledOut: singledOutIn(file),
    swallows: swallowsIn(file),
    unreadParameters: unreadParametersIn(file),
    unfinished: unfinishedIn(file),
  };
}

export function readTests(file: Parsed): TestReading {
  const calls = file.tree.nodes.flatMap((node) => {
    const name = nameCalledBy(node, file.language);
    return name ? { name, line: node.line } : [];
  });
  return {
    ...checksIn(file),
    patches: patchesIn(file),
    muted: mutedIn(file),
    skipsByEnvironment: skipsByEnvironment(file),
    calls,
  };
}
