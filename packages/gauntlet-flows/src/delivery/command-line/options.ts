import { type Command, collect } from "@gauntlet/cli";

export const DEFAULTS = {
  environment: "production",
  report: "delivery/smoke.json",
  gateJob: "evidence-gate",
  packetDir: "evidence-packet",
  // GitLab names a flow's service account ai-<flow>-<group>.
  agent: ["ai-*"],
};

export function addBuildOptions(command: Command): void {
  command
    .option("--environment <name>", "the GitLab environment", DEFAULTS.environment)
    .option("--report <file>", "the smoke report that each deploy job keeps as an artifact", DEFAULTS.report);
}

export function addPacketOptions(command: Command): void {
  command
    .option("--gate-job <name>", "the job that runs evidence-gate check", DEFAULTS.gateJob)
    .option("--packet-dir <dir>", "that job's --out-dir", DEFAULTS.packetDir);
}

export function addCastOptions(command: Command): void {
  command
    .option("--agent <glob>", `an agent's user name or commit author (repeatable; default: ${DEFAULTS.agent})`, collect)
    .option("--gate-user <name>", "the merge gate's user; needed unless GitLab knows it as a bot");
}
