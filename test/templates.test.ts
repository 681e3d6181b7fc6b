import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expandIncludes, TEMPLATES } from "@gauntlet/pipeline-testing";
import { manifestOf, projectRoot, tempDir } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";

const PINNED_IMAGE = /^[\w./-]+:[\w.-]+@sha256:[0-9a-f]{64}$/;
/** The inputs that are shell commands, in which a backslash is at home. */
const COMMAND_INPUT = /^(smoke-|adversarial-)?(deploy|stop|start|setup|install|command)$/;

function read(file) {
  const text = readFileSync(join(TEMPLATES.folder, file), "utf8");
  const [header, body] = parseAllDocuments(text, { merge: true, logLevel: "silent" }).map((part) => part.toJS());
  return { text, inputs: header.spec.inputs, body };
}

/** The files that GitLab would make of this template, with any text for each input that has no default. */
function expanded(file, inputs = {}) {
  const required = Object.entries(read(file).inputs).filter(([, input]) => !("default" in input));
  const given = { ...Object.fromEntries(required.map(([name]) => [name, "text"])), ...inputs };
  const include = { project: TEMPLATES.project, file: `/templates/${file}`, inputs: given };
  const files = [];
  const keep = (document) => ({ local: files.push(document.toJS()) });
  expandIncludes({ checkout: tempDir({ ".gitlab-ci.yml": JSON.stringify({ include }) }), readsTemplates: true, keep });
  return files;
}

const stepsOf = ({ body }) => Object.values(body).flatMap((job) => job.script ?? []);
const fetchDefinitions = (template) => new Set(stepsOf(template).filter((step) => step.includes("fetch_cli() {")));
const gate = read("evidence-gate.yml");

describe.each(readdirSync(TEMPLATES.folder))("%s", (file) => {
  const { text, inputs, body } = read(file);
  const named = (pattern) => Object.keys(inputs).filter((name) => pattern.test(name));

  test("describes and uses every input that it declares", () => {
    const used = new Set([...text.matchAll(/\$\[\[ inputs\.([\w-]+)/g)].map(([, name]) => name));
    expect([...used].sort()).toEqual(Object.keys(inputs).sort());
    expect(Object.keys(inputs).filter((name) => !inputs[name].description)).toEqual([]);
  });

  test("is valid on the oldest GitLab, and leaves the global keywords to the project", () => {
    const keys = expanded(file).flatMap(Object.keys);
    expect(["stages", "default", "workflow", "image"].filter((keyword) => keys.includes(keyword))).toEqual([]);
  });

  test("gives a checkout to each job that needs one, whatever the project's variables say", () => {
    const needsOne = ([name, { script = [] }]) =>
      ["sast", "secret_detection", "dependency-scanning"].includes(name) ||
      (!name.startsWith(".") && /fetch_cli|cli\.js/.test(script.join()));
    for (const [name, { variables }] of Object.entries(body).filter(needsOne)) {
      expect(variables, name).toMatchObject({ GIT_STRATEGY: "clone", GIT_CHECKOUT: "true" });
    }
  });

  test.each(named(COMMAND_INPUT))("passes the command %s on as it is written", (name) => {
    const command = String.raw`sed 's/\(a\)/\1\\/'`;
    const copies = JSON.stringify(
      expanded(file, { [name]: command, ...(inputs.adversarial && { adversarial: true }) }),
    );
    const count = (part) => copies.split(JSON.stringify(part).slice(1, -1)).length - 1;
    expect(count(command)).toBeGreaterThan(0);
    expect(count(command)).toBe(count("sed 's/"));
  });

  test.each(named(/image$/))("pins %s by the gate's digest", (name) => {
    expect(inputs[name].default).toMatch(PINNED_IMAGE);
    expect(inputs[name].default).toBe(gate.inputs.image.default);
  });

  test.each(named(/package$/))("names the current version in %s", (input) => {
    const [name, version] = inputs[input].default.split("@");
    expect(version).toBe(manifestOf(name).version);
  });

  test.runIf(text.includes('node "$cli"') || text.includes("cli.js"))(
    "fetches a CLI as the gate does, and in no other way",
    () => {
      const [definition] = fetchDefinitions(gate);
      expect(fetchDefinitions({ body })).toEqual(new Set([definition]));
      expect(stepsOf({ body }).filter((step) => step !== definition && /\b(npx|npm|curl|wget)\b/.test(step))).toEqual(
        [],
      );
    },
  );
});

test("gauntlet passes each part the same inputs by path and by URL", () => {
  const { include } = read("gauntlet.yml").body;
  for (const { local, inputs } of include.filter((entry) => entry.local)) {
    expect(include.find(({ remote }) => remote?.endsWith(local.replace("/templates", "")))?.inputs).toEqual(inputs);
  }
});

test("a project's default retry cannot deploy a build again after its rollback", () => {
  expect(expanded("delivery.yml")[0]["deliver-production"].retry).toBe(0);
});

test("no page of the manual, nor the flows' set-up, has a line that fetches code by its name alone", () => {
  const unpinned = [/(^|[ `])npx (?!--no )\w/, /npm install --global \w+@/, /^ *(deploy-)?image: (?!.*@sha256:)/];
  const pages = readdirSync(join(projectRoot, "docs")).filter((name) => name.endsWith(".md"));
  const lines = [...pages.map((name) => `docs/${name}`), "README.md", ".gitlab/duo/agent-config.yml"].flatMap((path) =>
    readFileSync(join(projectRoot, path), "utf8")
      .split("\n")
      .filter((line) => unpinned.some((pattern) => pattern.test(line)))
      .map((line) => `${path}: ${line}`),
  );
  expect(lines).toEqual([]);
});
