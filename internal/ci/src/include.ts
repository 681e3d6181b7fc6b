// What one entry of `include` names.
import { strings } from "./values.ts";

const OWN_COMPONENT = /\/\$\{?CI_PROJECT_PATH\}?\/([\w.-]+)@/;

/** Where a component may be, if the address is in the project itself. */
export function ownComponentFiles(address: unknown): string[] {
  const name = OWN_COMPONENT.exec(strings(address)[0] ?? "")?.[1];
  return name ? [`templates/${name}.yml`, `templates/${name}/template.yml`] : [];
}

/** A local include's paths as globs from the repository's root. An include that is a bare URL is not local. */
export function localGlobs(local: unknown): string[] {
  return (
    strings(local)
      .filter((path) => !/^https?:|(^|\/)\.\.\//.test(path))
      // In an include, and only there, `**` need not be a whole name: `ci/**.yml` reaches into folders.
      .map((path) => path.replace(/^\.?\/+/, "").replace(/\*\*(?!\/)/g, "{*,*/**/*}"))
      .filter(Boolean)
  );
}

/** A URL's password or query may be one. */
export function withoutSecrets(address: string): string {
  return address.replace(/\/\/[^/@\s]*@/, "//").replace(/\?.*/s, "");
}
