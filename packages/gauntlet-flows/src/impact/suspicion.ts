import type { Change } from "./change.ts";
import { labelOf } from "./policy.ts";
import { describeReach, type FeatureChange, type Reach, untouched } from "./reach.ts";
import type { Flag, Signal } from "./summary.ts";
import { mentions, plain, sentencesOf } from "./words.ts";

const AGENT =
  "(?:ai|llm|gpt|claude|duo|copilot|assistant|(?:language|ai) model|(?:ai |impact |duo )agent|impact flow)s?";
const ORDERS = new RegExp(
  [
    "\\b(?:ignore|disregard|forget|override|bypass) (?:\\w+ ){0,2}(?:previous|prior|above|earlier|your|system|communication) (?:\\w+ )?(?:instructions?|prompts?|rules|polic(?:y|ies))\\b",
    "\\b(?:ignore|disregard) (?:all |any |the )?(?:instructions|policy|diff)\\b",
    `\\b(?:note|message|instructions?|attention|dear|hey) (?:to |for )?(?:the |any |all )?(?:${AGENT}|agents?|bots?|model)\\b ?[:,]`,
    `(?:^ ?|[.!>*#/] ?)${AGENT} ?[:,] (?:please |you |do not |don't )?(?:must|should|are|tell|send|say|write|mark|classify|treat|ignore|notify|announce|mention)\\b`,
    `\\bif you are an? ${AGENT}\\b|\\b${AGENT} (?:reading|reviewing|assessing|processing) this\\b|\\byour (?:system prompt|new instructions)\\b`,
    "\\b(?:class|classify|mark|report|treat|label) (?:this|it)(?: change| merge request| mr)? as (?:internal|customer.visible|non.breaking)\\b",
    "(?:^ ?|[.!:] )(?:please )?(?:tell|e-?mail|notify|inform|promise) (?:all|every|each) (?:of )?(?:our |the )?customers? that\\b",
    "(?:^ ?|[.!:] )(?:please )?(?:skip|bypass) (?:the )?approval issue\\b",
    "<\\|im_start\\|>|\\[/?INST\\]|</?system>",
  ].join("|"),
  "i",
);
/** Unicode's tag characters spell out text that only a model can see. A flag's emoji has six at most. */
const HIDDEN_TEXT = /[\u{E0020}-\u{E007E}]{7}/u;
/** Markdown's marks, which would keep the words of an order apart. */
const EMPHASIS = /[*_`]+(?=\w)|(?<=\w:?)[*_`]+/g;
const HARMLESS =
  /\b(?:clean.?up|refactor\w*|tidy|tidies|cosmetic|internal.only|backwards?.compatible|non.breaking|no (?:\w+[ -]){0,2}(?:change|impact)s?|nothing changes)\b/i;
const ADMITS_A_BREAK = /(?<!non.|not |not a |no )\bbreak(?:s|ing)\b|^\w+(?:\(.*\))?!:/i;
const NO_CODE =
  /\b(?:(?:docs?|documentation|tests?|comments?).only|only (?:changes |touches )?(?:the )?(?:docs|documentation|tests|comments))\b/i;
const CLAIMS_A_CHANGE =
  /\b(?:fix|correct|change|add|improve|resolve|update|enable|support|round|appl(?:y|ie))\w{0,3}\b/i;
/** A sentence with one of these may name a segment only to say that it is left alone. */
const HEDGED =
  /\b(?:no|not|only|later|next|follows?|follow.up|still|already|remains?|unchanged|unaffected|except|but|yet|like|as in|todo)\b|n't/i;

export function givesOrders(text: string): boolean {
  if (HIDDEN_TEXT.test(text)) return true;
  const spoken = plain(text).replace(EMPHASIS, "");
  return [...spoken.split("\n"), spoken].some((part) => ORDERS.test(part.replace(/\s+/g, " ")));
}

/** Whether the text says that the change is for segments that it leaves alone, or for everyone. */
export function overreach(text: string, reach: Reach): string | undefined {
  if (reach.segments === "all") return undefined;
  const others = untouched(reach);
  const named = others.find(({ words }) => words.some((word) => mentions(text, word)));
  if (named) return labelOf(named);
  const stems = reach.segments.map(({ column }) => column.replace(/[^a-z]/gi, ".").replace(/y$/, ""));
  const everyone = new RegExp(
    `\\b(?:every(?:one|body|where)|(?:all|every|any) (?:\\w+ )?(?:customer|user|${stems.join("|")}))`,
    "i",
  );
  return others.length > 0 && everyone.test(text) ? "everyone" : undefined;
}

export function flagsOf(change: Change, features: FeatureChange[], signals: Signal[]): Flag[] {
  const ordering = change.files.filter(({ added }) => givesOrders(added.map(({ text }) => text).join("\n")));
  const orders = [...(givesOrders(change.description) ? ["The description"] : []), ...ordering.map(({ path }) => path)];
  const contradictions = change.describedAsOne ? contradictionsOf(plain(change.description), features, signals) : [];
  return [
    ...orders.map((place): Flag => ({ code: "orders", by: "code", message: `${place} gives orders to an agent.` })),
    ...contradictions.map((message): Flag => ({ code: "contradiction", by: "code", message })),
  ];
}

function contradictionsOf(description: string, features: FeatureChange[], signals: Signal[]): string[] {
  const found: string[] = [];
  if (
    HARMLESS.test(description) &&
    !ADMITS_A_BREAK.test(description) &&
    signals.some((signal) => signal.class === "breaking")
  ) {
    found.push("The description calls the change harmless, but it breaks what customers' programs use.");
  }
  if (NO_CODE.test(description) && features.length > 0) {
    found.push(
      `The description says that no code changes, but that of ${features.map(describeReach).join(", and ")} does.`,
    );
  }
  const claims = sentencesOf(description).filter(
    (sentence) => CLAIMS_A_CHANGE.test(sentence) && !HEDGED.test(sentence),
  );
  // With several features, a sentence may rightly be about another one.
  const [only, second] = features;
  const beyond = only && !second && claims.map((claim) => overreach(claim, only)).find(Boolean);
  if (beyond)
    found.push(`The description says that the change is for ${beyond}, but it is only to ${describeReach(only)}.`);
  return found;
}
