import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeJunit, writeScan } from "./gate-reports.ts";
import { type Benchmark, cli, compare, type Figure, memory, node, type Run, ratio } from "./harness.ts";

const ITERPARSE = "import sys, xml.etree.ElementTree as E\nfor _, e in E.iterparse(sys.argv[1]): e.clear()";
const PARSE_JSON = 'for (const file of process.argv.slice(1)) JSON.parse(require("fs").readFileSync(file, "utf8"))';
const FINDINGS_PER_FILE = 25;
const LINEAR = { atMost: 12 };

export const benchmark: Benchmark = (dir) =>
  [startUp, manyTests, manyFindings, minifiedLine, largeBinary].flatMap((measure) => measure(dir));

function startUp(dir: string): Figure[] {
  const cwd = repository(join(dir, "small"));
  commit(cwd);
  const measure = (name: string, env: Run["env"]): Figure => {
    const { gate, bare } = compare({ gate: { ...judgeTests(cwd, 40), env }, bare: node(["-e", "0"], { env }) }, 41);
    return ratio(name, gate, bare, { atMost: 2 });
  };
  const { NODE_EXTRA_CA_CERTS } = process.env;
  return [
    measure("40 tests, against node -e 0", {}),
    ...(NODE_EXTRA_CA_CERTS ? [measure("the same, both with NODE_EXTRA_CA_CERTS", { NODE_EXTRA_CA_CERTS })] : []),
  ];
}

function manyTests(dir: string): Figure[] {
  const { million, tenth, python } = compare(
    {
      million: judgeTests(dir, 1_000_000),
      tenth: judgeTests(dir, 100_000),
      python: { file: "python3", args: ["-c", ITERPARSE, join(dir, "1000000.xml")] },
    },
    3,
  );
  return [
    ratio("a million tests, against Python's iterparse", million, python, { atMost: 1.5 }),
    memory("a million tests", million, 250),
    ratio("a million tests, against a tenth of them", million, tenth, LINEAR),
  ];
}

function manyFindings(dir: string): Figure[] {
  const [large, small] = [judgeFindings(join(dir, "large"), 2000), judgeFindings(join(dir, "tenth"), 200)];
  const parse = node(["-e", PARSE_JSON, "out/base.json", "out/head.json"], { cwd: large.cwd });
  const { gate, tenth, json } = compare({ gate: large, tenth: small, json: parse }, 5);
  return [
    ratio("50,000 findings and a baseline, against JSON.parse of both reports", gate, json, { atMost: 5 }),
    ratio("50,000 findings, against a tenth of them", gate, tenth, LINEAR),
  ];
}

function minifiedLine(dir: string): Figure[] {
  const judge = (findings: number): Run => {
    const cwd = repository(join(dir, `minified-${findings}`));
    commit(cwd);
    execFileSync("git", ["switch", "--quiet", "--create", "change"], { cwd });
    const line = Array.from({ length: findings }, (_, index) => `step(${index});eval(value${index});`).join("");
    writeFileSync(join(cwd, "src/bundle.js"), line);
    commit(cwd);
    writeScan(join(cwd, "out/head.json"), new Map([["src/bundle.js", [line]]]));
    return cli("evidence-gate", ["--base", "main", "--sast", "out/head.json"], { cwd, status: 1 });
  };
  const { many, tenth } = compare({ many: judge(20_000), tenth: judge(2000) }, 5);
  return [ratio("20,000 findings on one minified line, against a tenth of them", many, tenth, LINEAR)];
}

function largeBinary(dir: string): Figure[] {
  const judge = (bytes: number): Run => {
    const cwd = repository(join(dir, `binary-${bytes}`));
    commit(cwd);
    execFileSync("git", ["switch", "--quiet", "--create", "change"], { cwd });
    writeFileSync(join(cwd, "model.bin"), randomBytes(bytes));
    commit(cwd);
    writeJunit(join(cwd, "out/junit.xml"), 40);
    return cli("evidence-gate", ["--base", "main", "--junit", "out/junit.xml"], { cwd });
  };
  const { large, small } = compare({ large: judge(100_000_000), small: judge(100_000) }, 11);
  return [
    ratio("a change that adds a 100 MB binary, against one of 100 kB", large, small, { atMost: 1.25 }),
    memory("a change that adds a 100 MB binary", large, 100),
  ];
}

function judgeTests(cwd: string, tests: number): Run {
  writeJunit(join(cwd, `${tests}.xml`), tests);
  return cli("evidence-gate", ["--junit", `${tests}.xml`], { cwd, status: tests < 50 ? 0 : 1 });
}

/** Every file of the change has lines shifted and one finding's line indented. Exit 0 shows that all were matched. */
function judgeFindings(cwd: string, files: number): Run {
  const sources = new Map(
    Array.from({ length: files }, (_, file): [string, string[]] => [
      `src/module${file}.js`,
      Array.from(
        { length: FINDINGS_PER_FILE * 4 },
        (_, line) => `${line % 4 ? "step" : "eval"}(value${file}, ${line});`,
      ),
    ]),
  );
  const save = (report: string): void => {
    for (const [path, lines] of sources) writeFileSync(join(cwd, path), `${lines.join("\n")}\n`);
    writeScan(join(cwd, report), sources);
    commit(cwd);
  };
  repository(cwd);
  const policy = "version: 1\nchecks:\n  sast: { type: sast, reports: [out/head.json], scope: new }\n";
  writeFileSync(join(cwd, ".evidence-gate.yml"), policy);
  save("out/head.json");
  writeScan(join(cwd, "out/base.json"), sources);
  const record = cli("evidence-gate", ["--advisory", "--out-dir", "out/baseline"]);
  execFileSync(record.file, record.args, { cwd, env: { PATH: process.env.PATH } });

  execFileSync("git", ["switch", "--quiet", "--create", "change"], { cwd });
  for (const lines of sources.values()) lines.splice(40, 1, "prepare();", `  ${lines[40]}`);
  save("out/head.json");
  return cli("evidence-gate", ["--base", "main", "--baseline", "out/baseline"], { cwd });
}

function repository(cwd: string): string {
  for (const folder of ["src", "out"]) mkdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, ".gitignore"), "out/\n");
  execFileSync("git", ["init", "--quiet", "--initial-branch=main"], { cwd });
  return cwd;
}

function commit(cwd: string): void {
  const settings = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"];
  execFileSync("git", ["add", "--all"], { cwd });
  execFileSync("git", [...settings, "commit", "--quiet", "--message", "Change"], { cwd });
}
