// yaml is CommonJS, of which a bundler can load lazily only the names that an ES module lists.
export { parse } from "yaml";
