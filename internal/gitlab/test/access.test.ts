import { expect, test } from "vitest";
import { readAccess, requireAccess } from "../src/index.ts";

const url = "https://gitlab.example.com";

test("the address is the flag, else CI_SERVER_URL, else GITLAB_BASE_URL, and there is no default", () => {
  const env = {
    GITLAB_TOKEN: "t",
    CI_SERVER_URL: "https://ci.example.com",
    GITLAB_BASE_URL: "https://base.example.com",
  };
  expect(readAccess({ url, env })?.url).toBe(url);
  expect(readAccess({ env })?.url).toBe("https://ci.example.com");
  expect(readAccess({ env: { ...env, CI_SERVER_URL: "" } })?.url).toBe("https://base.example.com");
  expect(readAccess({ env: { GITLAB_TOKEN: "t" } })).toBeUndefined();
  expect(() => requireAccess({ env: { GITLAB_TOKEN: "t" } })).toThrow("address is not known");
});

test.each(["/", "/api/v4", "/api/v4/", " \n"])("an address may end in %j", (end) => {
  expect(readAccess({ url: `${url}/gitlab${end}`, env: { GITLAB_TOKEN: "t" } })?.url).toBe(`${url}/gitlab`);
});

test.each(["gitlab.example.com", "gitlab.example.com:8080", "https://me:word@example.com"])("%s is refused", (bad) => {
  expect(() => readAccess({ url: bad, env: {} })).toThrow(/^--gitlab-url is not the address of a GitLab server.$/);
});

test("the job token is the last resort, and only reads", () => {
  const env = { EVIDENCE_GATE_TOKEN: "gate\n", GITLAB_TOKEN: "general", CI_JOB_TOKEN: "job" };
  const read = (changes) => readAccess({ url, env: { ...env, ...changes } });
  expect(read({})).toEqual({
    url,
    token: "gate",
    tokenVariable: "EVIDENCE_GATE_TOKEN",
    readOnly: false,
    ofFlow: false,
  });
  expect(read({ EVIDENCE_GATE_TOKEN: "$PROTECTED" })).toMatchObject({ token: "general", readOnly: false });
  expect(read({ EVIDENCE_GATE_TOKEN: "", GITLAB_TOKEN: " " })).toMatchObject({ token: "job", readOnly: true });
});

test("a caller that names its variables gets no other token", () => {
  const options = { url, tokenVariables: ["MERGE_TOKEN"], env: { GITLAB_TOKEN: "general", CI_JOB_TOKEN: "job" } };
  expect(readAccess(options)).toBeUndefined();
  expect(() => requireAccess(options)).toThrow(
    expect.objectContaining({ remedy: "Set MERGE_TOKEN to an access token." }),
  );
});
