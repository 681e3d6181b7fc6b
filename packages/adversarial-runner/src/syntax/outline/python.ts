import { childOf, fieldOf, nameOf, nodesOfType, partsOf, type SyntaxNode } from "@gauntlet/project/trees";
import { type Binding, type ModuleSyntax, WHOLE_MODULE } from "./model.ts";

/** Any other decorator may register what it is given, as a route or a command. */
const PLAIN_DECORATOR = /^@(?:property|staticmethod|classmethod|\w+\.setter)$/;

/** These load a module whose name may be put together at run time. */
export const PYTHON_LOADERS = ["import_module", "__import__", "spec_from_file_location", "run_module", "run_path"];

export const python: ModuleSyntax = {
  bindingsIn: (tree) => nodesOfType(tree, "import_statement", "import_from_statement").flatMap(bindingsOf),
  declaredBy,
  acts: ({ type, text, field }) =>
    // A base class, too, may keep a register of its heirs.
    type === "call" || field === "superclasses" || (type === "decorator" && !PLAIN_DECORATOR.test(text.trim())),
};

/** Only the files can say which names in an import are modules, so each is listed as one. */
function bindingsOf(statement: SyntaxNode): Binding[] {
  const asModule = (name: string, ours = name): Binding => ({ from: name, theirs: WHOLE_MODULE, ours });
  const partsIn = (path = ""): string[] => path.split(".").filter(Boolean);
  const taken = partsOf(statement)
    .filter(({ field }) => field === "name")
    .flatMap((node) => {
      const path = partsIn(nameOf(node) || node.text);
      const theirs = path.pop() ?? "";
      const ours = fieldOf(node, "alias")?.text ?? theirs;
      return [{ from: statement.text, theirs, ours }, asModule(theirs, ours), ...path.map((name) => asModule(name))];
    });
  return [
    ...taken,
    ...partsIn(fieldOf(statement, "module_name")?.text).map((name) => asModule(name)),
    ...(childOf(statement, "wildcard_import") ? [{ from: statement.text, theirs: WHOLE_MODULE, ours: "" }] : []),
  ];
}

function declaredBy(statement: SyntaxNode): string[] {
  const assignment = statement.type === "expression_statement" ? childOf(statement, "assignment") : undefined;
  const name = fieldOf(assignment, "left") ?? fieldOf(statement, "name");
  const isChained = fieldOf(assignment, "right")?.type === "assignment";
  // Python itself calls a module's `__getattr__`.
  return name?.type === "identifier" && name.text !== "__getattr__" && !isChained ? [name.text] : [];
}
