import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot, runCli } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { TOOLS } from "../../src/govern/flow/tools.ts";
import { CLIS, definitions } from "./extract.ts";
import { sandboxedShell } from "./scene.ts";

const isOurs = (line) => CLIS.includes(line.split(" ")[0]);

const helps = new Map();
function helpOf(line) {
  const [cli, second = ""] = line.split(" ");
  const args = /^[a-z]+$/.test(second) ? [second] : [];
  const key = [cli, ...args].join(" ");
  if (!helps.has(key))
    helps.set(
      key,
      runCli(cli, [...args, "--help"]).then(({ stdout }) => ({ key, stdout })),
    );
  return helps.get(key);
}

function has(value, [key, ...rest]) {
  if (key === undefined) return true;
  if (key === "[]") return Array.isArray(value) && value.some((item) => has(item, rest));
  return value !== null && typeof value === "object" && key in value && has(value[key], rest);
}

const sources = CLIS.map((cli) => join(projectRoot, "packages", cli, "src"))
  .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
  .filter((entry) => entry.isFile())
  .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
const knownWords = new Set(sources.join().match(/\w+/g));

describe.each(definitions)("$name", ({ name, steps }) => {
  test.runIf(steps.some(({ commands }) => commands.length > 0))(
    "runs each command line, and finds each field",
    async () => {
      const scene = await (await import(`./scenes/${name}.ts`)).default();
      const run = await sandboxedShell(scene);
      const documents = [];
      for (const step of [...steps, { name: "", commands: scene.alsoRun ?? [] }]) {
        // Core tests have no curl: prompts.system.test.ts runs those lines.
        for (const line of step.commands.filter((command) => !command.startsWith("curl "))) {
          await scene.before?.(line, step.name);
          for (const result of await run(line)) {
            expect(isOurs(line) ? [0, 1, 3] : [0], `${line}\n${result.stderr}`).toContain(result.status);
            if (line.includes("--format json") && result.stdout) documents.push(result.json);
          }
        }
      }
      const fields = steps.flatMap(({ spans }) => spans.filter((span) => span.startsWith("$.")));
      expect(fields.filter((field) => !documents.some((document) => has(document, field.match(/\w+|\[\]/g))))).toEqual(
        [],
      );
      await scene.after?.(documents);
    },
  );

  test("names only commands and flags that exist", async () => {
    const lines = steps.flatMap(({ commands, spans }) => [...commands, ...spans]).filter(isOurs);
    for (const span of steps.flatMap(({ spans }) => spans).filter((each) => isOurs(each) && each.includes(" "))) {
      const { key, stdout } = await helpOf(span);
      expect(stdout).toContain(`Usage: ${key} `);
      for (const flag of span.match(/--[\w-]+/g) ?? []) expect(stdout).toMatch(new RegExp(`${flag}(?![\\w-])`));
    }
    const flags = steps.flatMap(({ spans }) => spans.flatMap((span) => span.match(/^--[\w-]+/) ?? []));
    const help = flags.length > 0 ? (await Promise.all(lines.map(helpOf))).map(({ stdout }) => stdout).join() : "";
    expect(flags.filter((flag) => !help.match(/--[\w-]+/g)?.includes(flag))).toEqual([]);
  });

  test.each(steps)("gives $name each tool that its prompt names, and leaves nothing unchecked", (step) => {
    const words = step.spans.filter((span) => /^[a-z]+(_[a-z]+)+$/.test(span));
    expect(words.filter((word) => (TOOLS.has(word) ? !step.tools.includes(word) : !knownWords.has(word)))).toEqual([]);
    expect(step.outsideCode).not.toMatch(/(^|\s)--[a-z]/);
  });
});

test.each([
  ["builder", "build"],
  ["breaker", "attack"],
])("agents/%s.md is that flow's prompt", async (flow, step) => {
  const { system } = definitions.find(({ name }) => name === flow).steps.find(({ name }) => name === step);
  await expect(system).toMatchFileSnapshot(join(projectRoot, "agents", `${flow}.md`));
});
