import { EXIT, startProgress, withoutControls, writeOut } from "@gauntlet/cli";
import { toSarif } from "../render/sarif.ts";
import { renderText } from "../render/text.ts";
import { scanSelection } from "../scan/scan.ts";
import { select } from "../sources/select.ts";
import { protectInputs } from "./protect-inputs.ts";

export interface ScanFlags {
  staged?: boolean;
  base?: string;
  allFiles?: boolean;
  format: "text" | "json" | "sarif";
  out?: string;
}

export async function scanAction(paths: string[], { format, out, ...scope }: ScanFlags): Promise<void> {
  const selection = select({ paths, ...scope });
  if (out) protectInputs(out, paths, selection);
  const progress = startProgress();
  const onProgress = (file: string, bytes: number): void =>
    progress.update(`Scanning ${withoutControls(file)}${bytes < 1e6 ? "" : `: ${Math.round(bytes / 1e6)} MB`}`);
  const report = await scanSelection(selection, onProgress).finally(progress.done);
  const text = renderText(report);
  const document = format !== "text" && `${JSON.stringify(format === "sarif" ? toSarif(report) : report, null, 2)}\n`;
  if (out) writeOut(out, document || withoutControls(text));
  // With its SARIF in a file, a job's log is for people.
  process.stdout.write(format === "sarif" && out ? text : document || text);
  process.exitCode = report.clean ? EXIT.ready : EXIT.refused;
}
