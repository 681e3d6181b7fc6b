import { type Config, parseConfig } from "@gauntlet/config";

/** A flow cannot make a model answer in bare JSON, so a fence or a sentence around the object is let through. */
export function parseModelAnswer<Answer>(text: string, config: Config<Answer>): Answer {
  const [start, end] = [text.indexOf("{"), text.lastIndexOf("}")];
  return parseConfig(start >= 0 && end > start ? text.slice(start, end + 1) : text, config);
}
