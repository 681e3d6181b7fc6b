import type { Choice, Details, Options } from "../src/types.ts";
import { element } from "./dom.ts";

/** One thing that the visitor has decided, by answering a question or in the form. */
export type Answer = Pick<Choice, "label" | "options">;

interface Setting {
  name: keyof Options;
  label: string;
  /** By value, what it is called. With none, the value is typed. */
  values?: Record<string, string>;
  example?: string;
}

const ENCODINGS = {
  "UTF-8": "Unicode (UTF-8)",
  "UTF-16": "Unicode (UTF-16)",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-874": "Thai",
  Shift_JIS: "Japanese",
  GB18030: "Simplified Chinese",
  Big5: "Traditional Chinese",
  "EUC-KR": "Korean",
  cp850: "Western European, from DOS",
};
/** What the API takes for a list of lines, and for a total. */
const PATTERNS: Partial<Record<keyof Options, string>> = {
  keep: "[1-9]\\d*(,[1-9]\\d*)*",
  leaveOut: "[1-9]\\d*(,[1-9]\\d*)*",
  expectTotal: "-?\\d+(\\.\\d+)?",
  delimiter: 'tab|[^"]',
};

function settingsFor({ columns, sheets }: Details): Setting[] {
  const numbered = (names: string[]): Record<string, string> =>
    Object.fromEntries(names.map((name, index) => [index + 1, name]));
  const column = numbered(columns.map((name, index) => (name ? `${index + 1}: ${name}` : `Column ${index + 1}`)));
  const sheetNames = Array.from({ length: sheets }, (_, index) => `Sheet ${index + 1}`);
  const ofTheFile: Setting[] =
    sheets > 0
      ? [{ name: "sheet", label: "Sheet", values: numbered(sheetNames) }]
      : [
          { name: "encoding", label: "Encoding", values: ENCODINGS },
          { name: "delimiter", label: "Delimiter", example: "; or tab" },
        ];
  return [
    { name: "dateOrder", label: "Date order", values: { dmy: "Day first", mdy: "Month first", ymd: "Year first" } },
    { name: "dateColumn", label: "Date column", values: column },
    { name: "amountColumn", label: "Amount column", values: column },
    { name: "sign", label: "Signs", values: { "as-is": "As written", invert: "The other way round" } },
    { name: "decimal", label: "Decimal mark", values: { dot: "Dot: 1,234.50", comma: "Comma: 1.234,50" } },
    { name: "unit", label: "Unit", values: { whole: "Whole units", cents: "Cents" } },
    { name: "fees", label: "Fees", values: { included: "In the amounts", separate: "Charged on top" } },
    { name: "ignoreBalances", label: "Balances", values: { true: "Ignored" } },
    ...ofTheFile,
    { name: "keep", label: "Lines to keep", example: "4,17" },
    { name: "leaveOut", label: "Lines to leave out", example: "4,17" },
    { name: "expectTotal", label: "Expected total", example: "-1234.50" },
  ];
}

/** Every option, whether or not the file left it open. It opens by itself where a refusal points to one. */
export function settingsView(details: Details, answers: Answer[], apply: (answers: Answer[]) => void): HTMLElement {
  const isSuggested = ({ name }: Setting): boolean => name === details.setting;
  const settings = settingsFor(details).sort((a, b) => Number(isSuggested(b)) - Number(isSuggested(a)));
  const fields = settings.map((setting) => {
    const given = answers.find(({ options }) => setting.name in options);
    const value = String(given?.options[setting.name] ?? "");
    const control = controlFor(setting, value);
    const answer = (): Answer | undefined => {
      if (control.value === value) return given;
      const label = `${setting.label}: ${setting.values?.[control.value] ?? control.value}`;
      return control.value === "" ? undefined : { label, options: { [setting.name]: control.value } };
    };
    const className = isSuggested(setting) ? "suggested" : "";
    return { answer, view: element("label", { className }, element("span", {}, setting.label), control) };
  });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    apply(fields.flatMap(({ answer }) => answer() ?? []));
  };
  const submit = element("button", { className: "button primary" }, "Read again");
  return element(
    "details",
    { className: "card settings", open: details.setting !== undefined },
    element("summary", {}, "Change how it is read"),
    element("form", { onsubmit }, element("div", {}, ...fields.map(({ view }) => view)), submit),
  );
}

export function labelOf(details: Details): string | undefined {
  return settingsFor(details).find(({ name }) => name === details.setting)?.label;
}

function controlFor({ name, values, example }: Setting, value: string): HTMLInputElement | HTMLSelectElement {
  if (!values)
    return element("input", { name, value, placeholder: `Such as ${example}`, pattern: PATTERNS[name] ?? "" });
  // An answer may have a value that the list lacks, such as a rare encoding.
  const listed = [["", "Automatic"], ...Object.entries({ ...(value && { [value]: value }), ...values })];
  const options = listed.map(([each, text]) => element("option", { value: each, selected: each === value }, text));
  return element("select", { name }, ...options);
}
