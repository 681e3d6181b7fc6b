import type { IncomingMessage } from "node:http";
import { loadSource } from "../input/load.ts";
import { readUpTo, tooManyBytes } from "../input/read-up-to.ts";
import type { LoadedFile } from "../input/source.ts";
import { faultIn, OPTION_NAMES } from "../options.ts";
import { documentOf, type Format } from "../output/document.ts";
import { readStatement } from "../read-statement.ts";
import { Refusal } from "../refusal.ts";
import type { Details, Options } from "../types.ts";
import { detailsOf } from "./details.ts";
import { type Answer, BadRequest, failure, type Handler, JSON_TYPE, json } from "./http.ts";

interface Query {
  format: Format;
  details: boolean;
  options: Options;
}

/** Each is held in memory while it arrives. */
const MOST_UPLOADS = 32;

export function uploadHandler(maxBytes: number): Handler {
  let uploads = 0;
  return async (request, query) => {
    if (uploads === MOST_UPLOADS) return failure(503, "Too many uploads at once. Try again.", { "retry-after": "1" });
    uploads++;
    try {
      return await convert(request, parseQuery(query), maxBytes);
    } catch (error) {
      if (error instanceof BadRequest) return failure(400, error.message);
      throw error;
    } finally {
      uploads--;
    }
  };
}

async function convert(
  request: IncomingMessage,
  { format, details, options }: Query,
  maxBytes: number,
): Promise<Answer> {
  let upload: Uint8Array | undefined;
  let source: LoadedFile | undefined;
  const more = (refusal?: Refusal): { details?: Details } =>
    details ? { details: detailsOf(upload, source, options, refusal) } : {};
  try {
    upload = await readUpload(request, maxBytes);
    source = await loadSource(upload, options);
    const body = [...documentOf({ ...readStatement(source, options), ...more() }, format)].join("");
    return { status: 200, type: format === "csv" ? "text/csv; charset=utf-8" : JSON_TYPE, body };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return json(error.category === "too_large" ? 413 : 422, { error, ...more(error) });
  }
}

function parseQuery(query: URLSearchParams): Query {
  const { format = "json", details = "false", ...given } = Object.fromEntries(query);
  if (format !== "json" && format !== "csv") throw new BadRequest("format must be json or csv.");
  if (details !== "true" && details !== "false") throw new BadRequest("details must be true or false.");
  if (Object.keys(given).some((name) => !OPTION_NAMES.includes(name as keyof Options))) {
    throw new BadRequest(`Unknown parameter. There are: format, details, ${OPTION_NAMES.join(", ")}.`);
  }
  const options: Options = Object.fromEntries(Object.entries(given).map(([name, text]) => [name, typed(name, text)]));
  const fault = faultIn(options);
  if (fault) throw new BadRequest(fault);
  return { format, details: details === "true", options };
}

function typed(name: string, text: string): unknown {
  if (["amountColumn", "dateColumn", "sheet"].includes(name)) return Number(text);
  return name === "ignoreBalances" && (text === "true" || text === "false") ? text === "true" : text;
}

/** The body, or the one file in a multipart form. */
async function readUpload(request: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
  if (Number(request.headers["content-length"]) > maxBytes) throw tooManyBytes(maxBytes);
  const body = await readUpTo(request.iterator({ destroyOnReturn: false }), maxBytes);
  const type = request.headers["content-type"] ?? "";
  if (!/^multipart\/form-data/i.test(type)) return body;
  const form = await new Response(body, { headers: { "content-type": type } }).formData().catch(() => undefined);
  const [file, ...others] = [...(form?.values() ?? [])];
  if (typeof file !== "object" || others.length > 0) {
    throw new BadRequest("The form must hold one file and nothing else. Options go in the query.");
  }
  return new Uint8Array(await file.arrayBuffer());
}
