// Which files can lead to which. A test may import a module, start it as a program or name its class, so this goes by
// the names that files mention. It takes in too much rather than too little, which costs only time.
import { posix } from "node:path";
import { groupBy, memoize } from "@gauntlet/cli";
import { type PathTest, parseManifest } from "@gauntlet/project";
import type { Change } from "./change.ts";
import {
  anyFileLike,
  FOLDER_ITSELF,
  isTooling,
  type Mentions,
  mentionsAmong,
  moduleOf,
  packageOf,
  WORD,
} from "./mentions.ts";

/** These files go by the name of their folder or package. */
const ENTRY = /^(?:index|__init__|__main__|main|mod|lib)$/;
const GO_MODULE = /^module\s+"?\S*?([\w-]+)(?:\/v\d+)?"?\s*$/m;

export class Reach {
  private readonly mentioning: Map<string, { path: string }[]>;
  private readonly wordsOf: Mentions;
  private readonly ownNames = memoize((path) => [moduleOf(path), ...this.namesOf(path)]);
  private readonly names = (path: string): string[] =>
    this.isTest(path) ? this.ownNames(path) : [...this.ownNames(path), anyFileLike(path)];

  constructor(
    private readonly change: Change,
    private readonly isTest: PathTest,
  ) {
    const { contents, trees } = change;
    const sources = contents.sources(trees.head, () => true);
    const manifests = [...trees.head.keys()].filter((path) => posix.basename(path) === "package.json");
    this.wordsOf = mentionsAmong(sources.keys(), isTest, [...contents.textsOf(trees.head, manifests).values()].join());
    const mentions = [...sources].flatMap(([path, text]) =>
      Array.from(this.wordsOf(path, text), (word) => ({ word, path })),
    );
    this.mentioning = groupBy(mentions, ({ word }) => word);
  }

  /** Every file that leads to one of these, with the number of steps. */
  leadingTo(paths: readonly string[]): Map<string, number> {
    const steps = new Map(paths.map((path) => [path, 0]));
    const followed = new Set<string>();
    // A map's iterator also visits what is added on the way.
    for (const [path, distance] of steps) {
      for (const name of this.names(path).filter((each) => !followed.has(each))) {
        followed.add(name);
        for (const user of this.mentioning.get(name) ?? [])
          if (!steps.has(user.path)) steps.set(user.path, distance + 1);
      }
    }
    return steps;
  }

  /** The files that mention one of these. */
  usersOf(paths: Iterable<string>): string[] {
    const mentions = [...new Set([...paths].flatMap(this.names))].flatMap((name) => this.mentioning.get(name) ?? []);
    return mentions.map(({ path }) => path);
  }

  /** Tells whether a piece of a user's text mentions one of these. */
  mentionOf(paths: Iterable<string>): (user: string, text: string) => boolean {
    const names = new Set([...paths].flatMap(this.names));
    return (user, text): boolean => [...this.wordsOf(user, text)].some((word) => names.has(word));
  }

  /** It is no entry point, and no other code names it. */
  isOrphan(path: string): boolean {
    const users = this.ownNames(path).flatMap((name) => this.mentioning.get(name) ?? []);
    return !this.isEntry(path) && users.every((user) => user.path === path || this.isTest(user.path));
  }

  private isEntry(path: string): boolean {
    return ENTRY.test(posix.parse(path).name) || this.manifestAbove(posix.dirname(path)).includes(posix.basename(path));
  }

  private namesOf(path: string): string[] {
    const { contents, trees } = this.change;
    const folder = posix.dirname(path);
    if (path.endsWith(".go")) {
      const module = GO_MODULE.exec(contents.text(trees.head, posix.join(folder, "go.mod")))?.[1];
      return [packageOf(path), ...(path.endsWith("_test.go") ? [] : [module ?? posix.basename(folder)])];
    }
    // `cart.test.js` is named by nobody who imports `cart.js`.
    const own = posix.parse(path).name;
    if (!this.isEntry(path) || isTooling(path))
      return [own, ...own.split(".").slice(0, /\.(?:test|spec)$/.test(own) ? 0 : 1)];
    const published = String(parseManifest(this.manifestAbove(folder)).name ?? "").match(WORD) ?? [];
    return [...(own.startsWith("__") ? [] : [own]), posix.basename(folder), FOLDER_ITSELF, ...published.slice(-1)];
  }

  private manifestAbove(folder: string): string {
    const { contents, trees } = this.change;
    const text = contents.text(trees.head, posix.join(folder, "package.json"));
    return text || folder === "." ? text : this.manifestAbove(posix.dirname(folder));
  }
}
