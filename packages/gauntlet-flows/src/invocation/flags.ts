import { type Command, formatOption } from "@gauntlet/cli";

export interface ProjectFlags {
  project?: string;
  gitlabUrl?: string;
}

export interface PostingFlags extends ProjectFlags {
  dryRun?: boolean;
  format: "text" | "json";
}

export function withProjectFlags(command: Command): Command {
  return command
    .option("--project <id or path>", "the project on GitLab (default: CI_PROJECT_ID)")
    .option("--gitlab-url <url>", "GitLab's address (default: CI_SERVER_URL, else GITLAB_BASE_URL)");
}

export function withPostingFlags(command: Command): Command {
  return withProjectFlags(command)
    .option("--dry-run", "say what would be written to GitLab, and write nothing")
    .addOption(formatOption("text", "json"));
}
