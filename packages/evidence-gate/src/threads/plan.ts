import type { User } from "@gauntlet/gitlab";
import type { Packet } from "../packet.ts";
import type { Spot } from "./lines.ts";
import { digest, type GateThread } from "./marker.ts";
import { isJudged, type Topic } from "./topics.ts";

/** `spot` is where its line is now, if the merge request still adds it. */
export type Placed = GateThread & { spot?: Spot };

export interface Poster {
  user: User;
  /** The marker of its note. */
  gate: string;
  /** No other gate has a note here, so a thread that names no gate is this one's. */
  isAlone: boolean;
  mayCopy(spot: Spot): boolean;
}

export interface ThreadPlan {
  start: (Topic & { spot: Spot })[];
  /** Nothing is left to do in them, for the first time. Some may be resolved already. */
  settle: Placed[];
  /** The gate resolved them, and their topic is back. One that a person resolved stays resolved. */
  reopen: { thread: Placed; topic: Topic }[];
}

/** Over the whole life of a merge request. The note has the rest. */
const MOST_THREADS = 10;

export function planThreads(packet: Packet, topics: Topic[], threads: Placed[], poster: Poster): ThreadPlan {
  const own = threads.filter(({ gate }) => !gate || gate === digest(poster.gate));
  const topicOf = match(own, topics);
  const isResolvedByGate = ({ resolved, resolvedBy, author, record }: Placed): boolean =>
    resolved && [poster.user, author, record.author].some(({ id }) => id === resolvedBy?.id);

  // What another gate has settled may still be open for this one.
  const others = [
    ...match(
      threads.filter((thread) => !own.includes(thread)),
      topics,
    ),
  ];
  const taken = new Set([
    ...topicOf.values(),
    ...others.flatMap(([thread, topic]) => (topic.isOpen && isResolvedByGate(thread) ? [] : topic)),
  ]);
  const start: ThreadPlan["start"] = [];
  for (const topic of topics) {
    const { spot, deservesThread } = topic;
    if (threads.length + start.length >= MOST_THREADS) break;
    if (deservesThread && spot?.code && !taken.has(topic) && poster.mayCopy(spot)) start.push({ ...topic, spot });
  }

  /** A topic also goes missing when its report does, or when its mutant was not tried. Neither is a fix. */
  function isSettled(thread: Placed): boolean {
    const topic = topicOf.get(thread);
    const check = packet.checks.find(({ name }) => digest(name) === thread.check);
    if (topic?.isOpen) return false;
    if (!check) return !thread.spot && !packet.partial;
    if (!isJudged(check)) return !thread.spot && check.status === "not_checked";
    const wouldBeListed = check.scan !== undefined && (thread.gate !== undefined || poster.isAlone);
    return !thread.spot || topic !== undefined || wouldBeListed;
  }
  return {
    start,
    settle: own.filter((thread) => !thread.wasSettled && isSettled(thread)),
    reopen: [...topicOf].flatMap(([thread, topic]) =>
      topic.isOpen && isResolvedByGate(thread) ? { thread, topic } : [],
    ),
  };
}

/** Twins are numbered anew when one of them goes, so a thread's line counts before its subject. */
function match(threads: Placed[], topics: Topic[]): Map<Placed, Topic> {
  const topicOf = new Map<Placed, Topic>();
  for (const thread of threads) {
    const topic = thread.spot && topics.find(({ spot, gist }) => spot === thread.spot && thread.body.includes(gist));
    if (topic) topicOf.set(thread, topic);
  }
  for (const resolved of [false, true]) {
    const taken = new Set(topicOf.values());
    for (const thread of threads.filter((each) => each.resolved === resolved && !topicOf.has(each))) {
      const topic = topics.find((each) => each.isOpen && !taken.has(each) && digest(each.subject) === thread.subject);
      if (topic) topicOf.set(thread, topic);
    }
  }
  return topicOf;
}
