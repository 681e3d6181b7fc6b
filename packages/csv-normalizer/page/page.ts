import { button, byId, element } from "./dom.ts";
import { failureView, refusalView } from "./refusal-view.ts";
import { SAMPLE } from "./sample.ts";
import { type Answer, settingsView } from "./settings-view.ts";
import { statementView } from "./statement-view.ts";

/** How long to wait for the server, beyond the time that the file takes to reach it on a slow line. */
const PATIENCE_MS = 20_000;
const SLOWEST_BYTES_A_MS = 100;

const input = byId<HTMLInputElement>("file");
const outcome = byId("outcome");
let latest: AbortController | undefined;

input.addEventListener("change", () => {
  open([...(input.files ?? [])]);
  // So that the same file, once corrected, can be chosen again.
  input.value = "";
});
byId("sample").addEventListener("click", () => open([new File([SAMPLE], "example-bank.csv")]));
for (const type of ["dragover", "dragleave", "drop"] as const) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") open([...(event.dataTransfer?.files ?? [])]);
  });
}

function open([file, ...others]: File[]): void {
  if (!file) return;
  document.body.classList.add("has-file");
  byId("file-name").textContent = others.length > 0 ? `${others.length + 1} files` : file.name;
  byId("file-action").textContent = "Choose another";
  if (others.length === 0) show(file, []);
  else {
    begin([]);
    finish([failureView("Drop one statement at a time.")]);
  }
}

async function show(file: File, answers: Answer[]): Promise<void> {
  const chips = answers.map((answer) => {
    const others = answers.filter((other) => other !== answer);
    const undo = button("", () => show(file, others), `${answer.label} ×`);
    undo.ariaLabel = `Undo: ${answer.label}`;
    return element("li", {}, undo);
  });
  const signal = begin(chips);
  const timeout = AbortSignal.timeout(PATIENCE_MS + file.size / SLOWEST_BYTES_A_MS);
  const views = await viewsOf(file, answers, AbortSignal.any([signal, timeout])).catch(() => {
    const message = timeout.aborted
      ? "The server took too long to answer."
      : "The server did not answer. If the file has changed since, choose it again.";
    return [failureView(message, () => show(file, answers))];
  });
  if (!signal.aborted) finish(views);
}

async function viewsOf(file: File, answers: Answer[], signal: AbortSignal): Promise<HTMLElement[]> {
  const query = new URLSearchParams(Object.assign({ details: true }, ...answers.map(({ options }) => options)));
  const headers = { "content-type": "application/octet-stream" };
  const response = await fetch(`api/normalize?${query}`, { method: "POST", body: file, headers, signal });
  const { details, ...answer } = await response.json();
  if (!details) return [failureView(answer.error.message, () => show(file, answers))];
  const settings = settingsView(details, answers, (changed) => show(file, changed));
  if (response.ok) return statementView(answer, file.name, settings);
  const choose = (choice: Answer): void => {
    const kept = answers.filter(({ options }) => !Object.keys(options).some((name) => name in choice.options));
    show(file, [...kept, choice]);
  };
  // No setting turns a picture or an empty file into a statement.
  const canHelp = details.setting || details.columns.length > 0 || details.excerpt.length > 0 || details.sheets > 0;
  return [refusalView(answer.error, details, choose), ...(canHelp ? [settings] : [])];
}

/** Drops what was on its way, so that an earlier file's answer never stands under a later file's name. */
function begin(chips: HTMLElement[]): AbortSignal {
  latest?.abort();
  latest = new AbortController();
  byId("answers").replaceChildren(...chips);
  byId("status").textContent = "Reading…";
  outcome.replaceChildren();
  return latest.signal;
}

function finish(views: HTMLElement[]): void {
  byId("status").textContent = "";
  outcome.replaceChildren(...views);
  outcome.querySelector("h2")?.focus({ preventScroll: true });
}
