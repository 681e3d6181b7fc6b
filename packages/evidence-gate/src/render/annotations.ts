import { VERDICT_LABEL } from "@gauntlet/cli";
import type { Packet } from "../packet.ts";
import { STORED } from "../stored.ts";

/** The packet's page among the job's artifacts. `outDir` is from the repository's root, outside which there are none. */
export function pageUrl(jobUrl: string | undefined, outDir: string | undefined): string | undefined {
  if (outDir === undefined || outDir.startsWith("../") || !/^https?:/.test(jobUrl ?? "")) return undefined;
  const path = [...outDir.split("/").filter(Boolean), STORED.page].map(encodeURIComponent).join("/");
  // A bracket would end a Markdown link.
  return URL.parse(`${jobUrl}/artifacts/file/${path}`)?.href.replaceAll("(", "%28").replaceAll(")", "%29");
}

/** For `artifacts:reports:annotations`: a link on the job's own page, which takes no token. */
export function renderAnnotations({ verdict }: Packet, url: string): string {
  const link = { label: `Evidence packet: ${VERDICT_LABEL[verdict]}`, url };
  return `${JSON.stringify({ evidence_gate: [{ external_link: link }] })}\n`;
}
