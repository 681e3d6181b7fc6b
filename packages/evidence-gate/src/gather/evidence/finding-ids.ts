import { createHash, type Hash, hash } from "node:crypto";
import { groupBy, memoize } from "@gauntlet/cli";
import { pathMatcher } from "@gauntlet/project/paths";
import type { Finding } from "../../packet.ts";
import type { Waiver } from "../../policy/policy.ts";
import type { Cleaner } from "../clean.ts";
import { linesOf, rangeOf, sourceOf } from "./flagged-text.ts";

export interface Unidentified {
  finding: Finding;
  /** Its file is one of the repository's. */
  onDisk: boolean;
  /** It may be a secret, so it is never kept. */
  extract?: string;
}

/** The text that some findings point at. Thousands can share one minified line, so it is worked on once. */
interface Flagged {
  bare: string;
  digest: string;
  holdsSecret: boolean;
}

const DIGEST_LENGTH = 16;
const isFileOfSecrets = pathMatcher(["**/{.env,.env.*,*.env,.netrc,.npmrc,.pypirc,.htpasswd,*.pem,*.key}"]);

/**
 * A finding's id is made of its rule, its file and the flagged text, so that it survives shifted lines and a waiver ends
 * when that text is edited. But a digest of `PIN=482913` gives the PIN to whoever tries a million, so where the text may
 * hold a secret the id is made of the rule and the file alone.
 */
export class Identities {
  /** What any check's scanner says may be private, as "file\nline". Another rule may flag the same line. */
  private readonly privateLines = new Set<string>();
  /** Today's id by "check\nid", for each finding that a waiver names. */
  private readonly waived = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly waivers: readonly Waiver[],
    private readonly clean: Cleaner,
  ) {}

  notePrivate(finding: Finding): void {
    for (const place of placesOf(finding)) this.privateLines.add(place);
  }

  identify(found: Unidentified[], check: string, byPackage: boolean): void {
    const waivedIds = new Set(this.waivers.flatMap((waiver) => (waiver.check === check ? waiver.id : [])));
    const [today, released] = [new Numbering(), new Numbering()];
    for (const [file, inFile] of groupBy(found, ({ finding }) => finding.file)) {
      const flaggedBy = this.flaggedIn(!byPackage && file && inFile[0].onDisk ? linesOf(this.root, file) : []);
      const byText = (numbering: Numbering, each: Unidentified): string => {
        const { rule, package: name, inHistory, line } = each.finding;
        if (byPackage) return numbering.next(`${rule}\n${name ?? file}`);
        const { bare, digest } = flaggedBy(each);
        return numbering.next(`${rule}\n${file}\n`, bare || `${inHistory ? line : ""}`, bare && digest);
      };
      inFile.sort((a, b) => (a.finding.line ?? 0) - (b.finding.line ?? 0));
      const releasedIds = new Map(waivedIds.size > 0 ? inFile.map((each) => [each, byText(released, each)]) : []);

      // Twins are numbered from the top, but what the change wrote comes last, or it would take an older twin's waiver.
      for (const each of inFile.sort((a, b) => Number(isEdited(a)) - Number(isEdited(b)))) {
        const { finding } = each;
        const flagged = byPackage ? undefined : flaggedBy(each);
        if (flagged?.bare && (flagged.holdsSecret || this.isPrivate(finding))) finding.sensitive = true;
        finding.id = finding.sensitive && flagged?.bare ? today.next(`${finding.rule}\n${file}`) : byText(today, each);
        if (flagged?.bare && !finding.sensitive) finding.lineDigest = flagged.digest;

        // Format 1 made a secret's id of its text too. Such a waiver is for this very value, whoever wrote the line.
        const releasedId = releasedIds.get(each) ?? "";
        if (finding.sensitive && releasedId !== finding.id && waivedIds.has(releasedId)) {
          this.waived.set(`${check}\n${releasedId}`, finding.id);
          finding.touch &&= "moved";
        }
        if (waivedIds.has(finding.id)) this.waived.set(`${check}\n${finding.id}`, finding.id);
      }
    }
  }

  /** The waiver as it may be stored. A finding's id that matches none now may be a digest of a secret, and is left out. */
  storable(waiver: Waiver): Waiver {
    return waiver.id.startsWith("f-")
      ? { ...waiver, id: this.waived.get(`${waiver.check}\n${waiver.id}`) ?? "" }
      : waiver;
  }

  private isPrivate(finding: Finding): boolean {
    if (finding.file && isFileOfSecrets(finding.file)) return true;
    return this.privateLines.size > 0 && placesOf(finding).some((place) => this.privateLines.has(place));
  }

  private flaggedIn(lines: string[]): (each: Unidentified) => Flagged {
    const flaggedOf = (text: string): Flagged => {
      const bare = text.replace(/\s+/g, "");
      return { bare, digest: digestOf(bare), holdsSecret: this.clean.wouldMask(text) };
    };
    const [ofQuote, ofRange] = [memoize(flaggedOf), new Map<string, Flagged>()];
    return ({ finding, extract }): Flagged => {
      const source = sourceOf(finding, lines, extract);
      if (typeof source === "string") return ofQuote(source);
      const flagged = ofRange.get(source.join()) ?? flaggedOf(lines.slice(source[0] - 1, source[1]).join("\n"));
      ofRange.set(source.join(), flagged);
      return flagged;
    };
  }
}

/** For a baseline's finding that was stored with an id made of its text. */
export function idByPlace({ rule, file, line }: Finding): string {
  return `f-${digestOf(`${rule}\n${file}\nline ${line}`)}`;
}

/** Gives ids, and tells identical twins apart by counting them. */
class Numbering {
  private readonly seen = new Map<string, { twins: number; start?: Hash }>();

  /** `standIn` is a short key for `text`, which may be a megabyte long. */
  next(prefix: string, text = "", standIn = ""): string {
    const key = prefix + (standIn || text);
    const earlier = this.seen.get(key);
    if (!earlier) {
      this.seen.set(key, { twins: 0 });
      return `f-${digestOf(`${prefix}${text}\n0`)}`;
    }
    earlier.start ??= createHash("sha256").update(prefix + text);
    return `f-${earlier.start
      .copy()
      .update(`\n${++earlier.twins}`)
      .digest("hex")
      .slice(0, DIGEST_LENGTH)}`;
  }
}

function isEdited({ finding }: Unidentified): boolean {
  return finding.touch === "edited";
}

function placesOf(finding: Finding): string[] {
  const [first, last] = rangeOf(finding) ?? [1, 0];
  return Array.from({ length: last - first + 1 }, (_, offset) => `${finding.file}\n${first + offset}`);
}

function digestOf(text: string): string {
  return hash("sha256", text).slice(0, DIGEST_LENGTH);
}
