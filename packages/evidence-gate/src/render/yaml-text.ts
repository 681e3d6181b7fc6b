import { Document, isScalar, visit } from "yaml";

/** YAML as people write it in GitLab: short lists on one line, and scripts and rules one item a line. */
export function yamlText(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, sequence, ancestors) {
      const key = String((ancestors.at(-1) as { key?: unknown }).key);
      sequence.flow = key !== "script" && sequence.items.every(isScalar) && String(sequence).length < 80;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).trimEnd();
}

export function indented(text: string, by: number): string {
  return text.replace(/^(?=.)/gm, " ".repeat(by));
}
