// Rust's compiler is large, so it runs only with ALL_RUNNERS=1.
import { runProcess, tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { mutationsOnLines } from "../src/syntax/mutants/choose.ts";
import { mutated } from "../src/syntax/mutants/mutation.ts";
import { parsed } from "../src/syntax/parsed.ts";

/** Each calls `f` with 1 and then with 9, prints both results, and catches whatever its language can. Line 2 has the branch. */
const PROGRAMS = {
  "a.py": [
    "python3 a.py",
    "def f(n):\n    if n > 5: return 7\n    return n\nfor n in (1, 9):\n    try: print(f(n), flush=True)\n    except BaseException: print(0)\n",
  ],
  "a.php": [
    "php a.php",
    "<?php function f($n) {\nif ($n > 5) { return 7; }\nreturn $n; }\nforeach ([1, 9] as $n) { try { echo f($n); } catch (Throwable $e) { echo 0; } }",
  ],
  "a.go": [
    "go run a.go",
    'package main; import "fmt"; func f(n int) int { defer func() { recover() }()\nif n > 5 { return 7 }\nreturn n }\nfunc main() { fmt.Println(f(1)); fmt.Println(f(9)) }\n',
  ],
  "A.java": [
    "java -XX:TieredStopAtLevel=1 A.java",
    "class A { static int f(int n) {\nif (n > 5) return 7;\nreturn n; }\npublic static void main(String[] a) { for (int n : new int[] {1, 9}) try { System.out.println(f(n)); } catch (Throwable e) { System.out.println(0); } } }",
  ],
  "a.rs": [
    "rustc -A warnings a.rs && ./a",
    'fn f(n: i32) -> i32 {\nif n > 5 { return 7; }\nn }\nfn main() { for n in [1, 9] { println!("{}", std::panic::catch_unwind(|| f(n)).unwrap_or(0)); } }',
  ],
};

test.each(Object.keys(PROGRAMS).filter((path) => process.env.ALL_RUNNERS || path !== "a.rs"))(
  "in %s, a tripwire ends the process just when its branch would be taken",
  async (path) => {
    const [line, text] = PROGRAMS[path];
    const [[mutation]] = mutationsOnLines(await parsed(path, text), [{ lines: [2], was: "" }]);
    const cwd = tempDir({ [path]: mutated(text, [{ ...mutation, replacement: mutation.tripwire }]) });
    const { status, stdout } = await runProcess("/bin/sh", ["-c", line], { cwd });
    expect([status > 0, stdout.trim()]).toEqual([true, "1"]);
  },
);
