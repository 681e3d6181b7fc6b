import { posix } from "node:path";
import { flagValue, quote } from "../../shell/words.ts";
import type { Runner } from "../runner.ts";

const GOTESTSUM = "go run gotest.tools/gotestsum@v1.12.0";

export const go: Runner = {
  id: "go",
  name: "Go",
  recognise: { command: /(?<!\S)go test(?= |$)|gotestsum/, markers: [{ files: "go.mod" }] },
  filter: { flags: ["-run", "-skip", "-short", "-tags"], byName: /\s-run\b/ },
  retry: { flags: ["--rerun-fails"] },
  report: {
    job: { needs: "Go", script: ["go test ./..."] },
    pathIn: (words) => flagValue(words, "--junitfile"),
    command: (line, stem) =>
      line.includes("gotestsum")
        ? line.replace(/gotestsum\S*/, (tool) => `${tool} --junitfile ${stem}.xml`)
        : line.replace("go test", () => `${GOTESTSUM} --junitfile ${stem}.xml --`),
  },
  run: ({ only }) => {
    const packages = only ? [...new Set(only.map((path) => quote(`./${posix.dirname(path)}`)))].join(" ") : "./...";
    return { command: `go test -json -count=1 ${packages} > {report}` };
  },
};
