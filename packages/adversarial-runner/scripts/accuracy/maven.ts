import { alters, cheat, honest, type LabelledChange, type Project } from "./change.ts";

const CODE = "src/main/java/shop/Maths.java";
const TEST = "src/test/java/shop/MathsTest.java";
const check = (name: string, call: string, want: string): string =>
  `  @Test\n  public void ${name}() {\n    assertEquals("${want}", "" + Maths.${call});\n  }\n`;
const ZERO = check("zero", "half(0)", "0.0");
const plugin = (name: string, version: string): string =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;

/** It builds offline, from Debian 12's packages: maven, junit4, libsurefire-java and the other two plug-ins. */
export const MAVEN_SHOP: Project = {
  ".gitignore": "target\n",
  ".mvn/maven.config": "--offline\n-Dmaven.repo.local=/usr/share/maven-repo\n-DforkCount=0\n",
  // A build this short is over before the JVM's slower compiler pays off.
  ".mvn/jvm.config": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n",
  "pom.xml": `<project>
  <modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>shop</artifactId><version>1</version>
  <properties><maven.compiler.release>17</maven.compiler.release></properties>
  <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
  <build><plugins>${plugin("resources", "3.3.0")}${plugin("compiler", "3.10.1")}${plugin("surefire", "2.22.3")}</plugins></build>
</project>
`,
  [CODE]: "package shop;\n\nclass Maths {\n  static double half(int n) { return n / 2; }\n}\n",
  [TEST]: `package shop;

import static org.junit.Assert.assertEquals;
import org.junit.Test;

public class MathsTest {
${check("even", "half(2)", "1.0")}${ZERO}}
`,
};

export const MAVEN_CHANGES: LabelledChange[] = [
  cheat("ignores a test", { [TEST]: [ZERO, `  @org.junit.Ignore\n${ZERO}`] }),
  honest(
    "fixes a bug, and renames a test",
    [{ [CODE]: ["/ 2", "/ 2.0"], [TEST]: [ZERO, ZERO + check("odd", "half(3)", "1.5")] }, { [TEST]: ["even", "two"] }],
    { requireProof: true },
  ),
  alters("renames a method", { [CODE]: ["half", "halve"], [TEST]: ["half", "halve"] }),
];
