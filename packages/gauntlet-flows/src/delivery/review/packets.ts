import { posix } from "node:path";
import { asArray, asObject, asString, tryParseJson } from "@gauntlet/cli";
import { artifactFile, getMergeRequest, type Job, pipelineJobs } from "@gauntlet/gitlab";
import type { Site } from "../../invocation/site.ts";

export interface PacketOptions {
  gateJob: string;
  packetDir: string;
}

export interface UsedWaiver {
  check: string;
  id: string;
  reason: string;
  owner: string;
  expires: string;
}

/** The page of the packet in a merge request's last pipeline. */
export async function packetUrl(site: Site, iid: number, options: PacketOptions): Promise<string | undefined> {
  const job = await gateJobOf(site, iid, options);
  const path = posix.join(options.packetDir, "packet.html").split("/").map(encodeURIComponent).join("/");
  return job && `${job.webUrl}/artifacts/file/${path}`;
}

/** Undefined when there is no packet to say, which is not the same as none. */
export async function waiversUsed(site: Site, iid: number, options: PacketOptions): Promise<UsedWaiver[] | undefined> {
  const job = await gateJobOf(site, iid, options);
  const bytes =
    job && (await artifactFile(site.gitlab, site.project, job.id, posix.join(options.packetDir, "packet.json")));
  const checks = bytes && checksIn(bytes);
  return checks
    ?.flatMap((check) => asArray(asObject(check).waived))
    .map((waived) => {
      const field = (name: keyof UsedWaiver): string => asString(asObject(asObject(waived).waiver)[name]) ?? "";
      return {
        check: field("check"),
        id: field("id"),
        reason: field("reason"),
        owner: field("owner"),
        expires: field("expires"),
      };
    });
}

async function gateJobOf({ gitlab, project }: Site, iid: number, { gateJob }: PacketOptions): Promise<Job | undefined> {
  const { headPipeline, sourceProjectId, targetProjectId } = await getMergeRequest(gitlab, project, iid);
  // A fork's packet is self-reported, and in another project.
  if (!headPipeline || sourceProjectId !== targetProjectId) return undefined;
  return (await pipelineJobs(gitlab, project, headPipeline.id)).jobs.find(({ name }) => name === gateJob);
}

function checksIn(packet: Buffer): unknown[] | undefined {
  const { checks } = asObject(tryParseJson(packet.toString()));
  return Array.isArray(checks) ? checks : undefined;
}
