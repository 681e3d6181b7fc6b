import { type CommitAuthor, isBot, type User } from "@gauntlet/gitlab";
import { pathMatcher } from "@gauntlet/project";
import type { Site } from "../../invocation/site.ts";
import { DEFAULTS } from "../command-line/options.ts";
import { isUser } from "./gate-note.ts";

export interface CastOptions {
  agent?: string[];
  gateUser?: string;
}

/** Who is a person, and who is not. */
export interface Cast {
  isAgent(user: User): boolean;
  isAgentCommit(author: CommitAuthor): boolean;
  isPerson(user: User): Promise<boolean>;
  /** A person could write the gate's note, so the note alone does not make its author the gate. */
  mayBeGate(user: User): Promise<boolean>;
}

export function castOf({ gitlab }: Site, { agent = DEFAULTS.agent, gateUser }: CastOptions): Cast {
  const matches = pathMatcher(
    agent.map((glob) => glob.replace(/^@/, "")),
    { ignoreCase: true },
  );
  const bots = new Map<number, boolean>();
  const knownAsBot = async (user: User): Promise<boolean> => {
    const bot = bots.get(user.id) ?? (await isBot(gitlab, user));
    bots.set(user.id, bot);
    return bot;
  };
  const isNamedGate = (user: User): boolean => gateUser !== undefined && isUser(gateUser, user.username);
  return {
    isAgent: ({ username }) => matches(username),
    // A flow's commits carry its service account's display name, and an address that GitLab made up for it.
    isAgentCommit: ({ name, email }) => email.startsWith("service_account_") || matches(name) || matches(email),
    isPerson: async (user) => !matches(user.username) && !isNamedGate(user) && !(await knownAsBot(user)),
    mayBeGate: async (user) => (gateUser === undefined ? knownAsBot(user) : isNamedGate(user)),
  };
}
