// saxes takes a call for each character and five states for each attribute, and attributes are most of a large report. So
// we read the plain ones in one step, and leave it all others and every fault. This rests on its pinned version's private parts.
import { SaxesParser } from "saxes";

interface Internals {
  chunk: string;
  /** The offset in the chunk. */
  i: number;
  tag: { attributes: Record<string, string> };
  /** The state between a tag's attributes. */
  sAttrib(): void;
}

const REFERENCES = Object.entries({ "&gt;": ">", "&lt;": "<", "&amp;": "&", "&quot;": '"', "&apos;": "'" });
/** No line end, and nothing that needs a check. */
const CHARACTERS = /[ !#-%'-;=-~\xA0-\u2027\u202A-\uD7FF]*/.source;
const VALUE = `${CHARACTERS}(?:(?:${REFERENCES.map(([written]) => written).join("|")})${CHARACTERS})*`;
const ATTRIBUTE = `[A-Za-z_][\\w.:-]*="${VALUE}"`;
const PLAIN_ATTRIBUTES = new RegExp(`${ATTRIBUTE}(?: ${ATTRIBUTE})*(?=[ />\\n])`, "y");
/** Objects made from this inherit no name, and yet are no dictionaries, which are slower to fill. */
const NO_NAMES: object = Object.create(null);

class QuickerParser extends (SaxesParser as unknown as new () => Internals) {
  private begun?: object;
  /** The names at each place in earlier tags. As a key, a string that was one before is much quicker than its equal. */
  private readonly names: string[] = [];

  override sAttrib(): void {
    if (this.tag !== this.begun) this.readPlainAttributes();
    this.begun = this.tag;
    super.sAttrib();
  }

  private readPlainAttributes(): void {
    const { chunk, names } = this;
    PLAIN_ATTRIBUTES.lastIndex = this.i;
    if (!PLAIN_ATTRIBUTES.test(chunk)) return;
    const attributes: Record<string, string> = Object.create(NO_NAMES);
    this.tag.attributes = attributes;
    for (let start = this.i, place = 0; start < PLAIN_ATTRIBUTES.lastIndex; start = this.i + 1, place++) {
      let name = names[place];
      if (name === undefined || chunk[start + name.length] !== "=" || !chunk.startsWith(name, start)) {
        name = chunk.slice(start, chunk.indexOf("=", start));
        names[place] = name;
      }
      if (attributes[name] !== undefined) return;
      const from = start + name.length + '="'.length;
      const end = chunk.indexOf('"', from);
      attributes[name] = resolved(chunk.slice(from, end));
      this.i = end + 1;
    }
  }
}

function resolved(value: string): string {
  let done = "";
  let from = 0;
  for (let at = value.indexOf("&"); at >= 0; at = value.indexOf("&", from)) {
    const [written, character] = REFERENCES.find(([each]) => value.startsWith(each, at)) as [string, string];
    done += value.slice(from, at) + character;
    from = at + written.length;
  }
  return done + value.slice(from);
}

/** It counts lines, but not columns. */
export function xmlParser(): SaxesParser {
  return new QuickerParser() as unknown as SaxesParser;
}
