// Through a package's index, every test reaches every file. So this follows the names of the definitions themselves,
// from module to module, up to the first statement that runs. Where names cannot say, it stops at that file.
import { memoize } from "@gauntlet/cli";
import { languageFamilyOf } from "@gauntlet/project";
import type { Outline } from "../../syntax/outline/model.ts";
import { outlineOf } from "../../syntax/outline/read.ts";
import { type Trail, type Use, useOf } from "../../syntax/outline/use.ts";
import { parsed } from "../../syntax/parsed.ts";
import type { Change } from "./change.ts";
import { isTooling } from "./mentions.ts";
import type { Reach } from "./reach.ts";
import type { Roles } from "./roles.ts";

/** Their compilers link only what is named. */
const LINKED = /\.(?:go|rs)$/;

/** Who may run some code. */
export interface Calling {
  /** A test that leads to none of these cannot, unless something `loadsUnseen`. */
  files: string[];
  loadsUnseen: boolean;
}

export class Callers {
  private readonly outlineOf = memoize(async (path): Promise<Outline | undefined> => {
    const file = await parsed(path, this.change.contents.text(this.change.trees.head, path));
    return file && outlineOf(file);
  });

  constructor(
    private readonly change: Change,
    private readonly roles: Roles,
    private readonly reach: Reach,
  ) {}

  /** For the code at these indexes of one file. */
  async of(path: string, places: readonly number[]): Promise<Calling> {
    const { callers, defining } = await this.follow(path, places);
    const users = [...defining, ...this.reach.leadingTo(callers).keys()];
    const isAlike = (file: string): boolean => languageFamilyOf(file) === languageFamilyOf(path);
    return { files: callers, loadsUnseen: users.some((file) => isAlike(file) && this.isLoadedUnseen(file)) };
  }

  /** As a framework finds a route or a plug-in by its folder. A new file is known to no test but the change's own. */
  private isLoadedUnseen(file: string): boolean {
    const { change, roles, reach } = this;
    if (roles.isTest(file) || roles.isHarness(file) || isTooling(file) || LINKED.test(file)) return false;
    return change.trees.base.has(file) && reach.isOrphan(file);
  }

  private async follow(path: string, places: readonly number[]): Promise<{ callers: string[]; defining: string[] }> {
    const { statements = [] } = (await this.outlineOf(path)) ?? {};
    const defined = places.map((at) => statements.find(({ start, end }) => start <= at && at < end)?.defines ?? []);
    if (defined.some((names) => names.length === 0)) return { callers: [path], defining: [] };

    const own = defined.flat();
    const trail: Trail = { names: new Set(own), modules: new Set() };
    const [offering, defining, callers] = [new Set([path]), new Set([path]), new Set<string>()];
    const size = (): number => trail.names.size + trail.modules.size + offering.size + defining.size;
    for (let known = 0; known < size(); ) {
      known = size();
      const [offers, defines] = [this.reach.mentionOf(offering), this.reach.mentionOf(defining)];
      for (const file of new Set([path, ...this.reach.usersOf(offering)])) {
        const outline = callers.has(file) ? undefined : await this.outlineOf(file);
        const others = { ...trail, isOffering: offers.bind(null, file), isDefining: defines.bind(null, file) };
        const use = outline && useOf(outline, others, file === path ? own : []);
        if (!use || this.runs(file, use)) {
          callers.add(file);
          continue;
        }
        for (const name of use.names) trail.names.add(name);
        for (const name of use.modules) trail.modules.add(name);
        if (use.names.size + use.modules.size > 0) offering.add(file);
        if (use.statements.length > 0) defining.add(file);
      }
    }
    return { callers: [...callers], defining: [...defining] };
  }

  private runs(file: string, { statements }: Use): boolean {
    // A runner calls what the tests define.
    const isOfTests = this.roles.isTest(file) || this.roles.isHarness(file);
    return statements.some(({ defines }) => isOfTests || defines.length === 0);
  }
}
