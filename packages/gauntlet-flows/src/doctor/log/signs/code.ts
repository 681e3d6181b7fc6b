import { type Sign, sign } from "./sign.ts";

/** What pytest, browsers, Java and Elixir print before an error's name. */
const THROWN = /E +|Uncaught |Caused by: |\*\* \(/.source;

/** A line that starts with one of these kinds of `Error`. Node.js calls a failed request a TypeError, which is no bug. */
function uncaught({ source: kinds }: RegExp): RegExp {
  return new RegExp(`^(?:${THROWN})?(?:[\\w.]+\\.)?(?:${kinds})Error\\b(?!: fetch failed)`);
}

export const CODE: Sign[] = [
  sign(
    "compile_error",
    "outcome",
    /\berror (?:TS|CS|FS|BC|NG|C|LNK)\d{4}|\berror\[E\d{4}\]/,
    "src/cart.ts(1,7): error TS2322: Type 'string' is not assignable to type 'number'.",
    "error[E0308]: mismatched types",
    /^TS\d{4,5}: /,
    "TS2322: Type 'string' is not assignable to type 'number'.",
    /^(?:\[\w+\] +)?\S+\.(?:c|cc|cpp|cxx|h|hpp|m|mm|cu|java|swift|f90|hs|dart):\d+(?::\d+)?: (?:fatal )?[Ee]rror\b/,
    "src/cart.c:9:3: error: 'total' undeclared (first use in this function)",
    /^\S+\.\w{1,6}:\d+:\d+: error: (?!.*\[[\w/-]+\]$)/,
    "src/main.zig:9:5: error: use of undeclared identifier 'total'",
    /^! (?:LaTeX Error|Undefined control sequence)/,
    "! Undefined control sequence.",
    /^(?:\[(?:ERROR|error)\] |Error: +)\S+(?:\.java:|\.scala:|\.kt:)[[ (]*\d|^e: \S+\.kts?\b/,
    "[ERROR] /builds/shop/src/Cart.java:[9,3] cannot find symbol",
    "e: file:///builds/shop/src/Cart.kt:9:3 Unresolved reference: total",
    /^(?:vet: )?\S+\.go:\d+:\d+: /,
    "./cart.go:9:2: undefined: total",
    /^(?:E +)?(?:Syntax|Indentation|Tab|Sass)Error\b|^\*\* \(CompileError\)|^Type error: /,
    "SyntaxError: invalid syntax",
    "** (CompileError) lib/cart.ex:9: undefined function total/0",
    "Type error: Property 'total' does not exist on type 'Cart'.",
    /: syntax error, unexpected |^(?:PHP )?Parse error:/,
    "app/cart.rb:9: syntax error, unexpected end-of-input, expecting `end'",
    "PHP Parse error:  Unclosed '{' on line 9 in /builds/shop/Cart.php on line 12",
    /\bundefined reference to|\bundefined symbols for architecture/i,
    "cart.c:(.text+0x1a): undefined reference to `total'",
    "Undefined symbols for architecture arm64:",
    /\b(?:cannot find module|can't resolve|could not resolve|failed to resolve import) ["'](?:\.|@\/)/i,
    "Module not found: Error: Can't resolve './cart' in '/builds/shop/src'",
    /\bis not exported (?:by|from) ["'](?:\.|src\/)/,
    '"total" is not exported by "src/cart.js", imported by "src/main.js".',
    /\bCOMPILATION ERROR|\bCompilation (?:fail(?:ure|ed)|error)|\b[Cc]ompil(?:e|ation) aborted/,
    "[ERROR] COMPILATION ERROR :",
    "> Compilation failed; see the compiler error output for details.",
    "BEGIN failed--compilation aborted at cart.pl line 9.",
    /\bcould not compile `|\baborting due to (?:\d+ )?previous error|\[build failed\]/, // Cargo, Go
    "error: could not compile `shop` (lib) due to 1 previous error",
    "error: aborting due to 2 previous errors",
    "FAIL\texample.com/shop [build failed]",
    /\bFailed to compile|\bModule parse failed/, // webpack
    "Failed to compile.",
    "Module parse failed: Unexpected token (9:2)",
  ),
  sign(
    "check_failed",
    "outcome",
    // One finding
    /^\d+:\d+ +error +\S|^\S+:\d+:\d+ lint\//, // ESLint, Biome
    "3:7  error  'total' is assigned a value but never used  no-unused-vars",
    "src/cart.ts:3:7 lint/style/useConst  FIXABLE",
    /^\S+(?:\.py:|\.pyi:)\d+(?::\d+)?: (?:error: |[A-Z]{1,3}\d{3,4}\b)/, // mypy, Flake8, Pylint, Ruff
    "shop/cart.py:1:1: F401 'os' imported but unused",
    /^\S+\.rb:\d+:\d+: [CWEF]: /, // RuboCop
    "app/cart.rb:3:7: C: Style/StringLiterals: Prefer single-quoted strings",
    /\.(?:cs|vb|fs)\(\d+,\d+\): error [A-Z]+\d*: /, // .NET's analysers
    "Cart.cs(1,1): error SA1633: The file header is missing or not located at the top of the file.",
    /\bSC\d{4} \((?:error|warning|info|style)/, // ShellCheck
    "^--^ SC2086 (info): Double quote to prevent globbing and word splitting.",
    /\.md:\d+(?::\d+)? (?:error )?MD\d{3}/, // markdownlint
    "README.md:3:81 MD013/line-length Line length [Expected: 80; Actual: 96]",
    /^ERROR: \S+\.tsx?[:[]\d|^standard: Use JavaScript/,
    "ERROR: src/cart.ts:3:7 - Missing semicolon",
    "standard: Use JavaScript Standard Style (https://standardjs.com)",
    /^[Ww]ould reformat:? |^Diff in \S+|\bimports are incorrectly sorted/i, // Black, rustfmt, isort
    "would reformat shop/cart.py",
    "Diff in /builds/shop/src/cart.rs at line 9:",
    "ERROR: /builds/shop/cart.py Imports are incorrectly sorted and/or formatted.",
    /^\S.*\.{5}Failed$/, // pre-commit
    "black....................................................................Failed",
    // Totals
    /^[✖×] \d+ problems? \([1-9]|^Found [1-9]\d* errors?\b|\btoo many warnings/i,
    "✖ 2 problems (2 errors, 0 warnings)",
    "Found 2 errors in 1 file (checked 9 source files)",
    "ESLint found too many warnings (maximum: 0).",
    /\bcode style issues (?:were )?found|\bfiles? would be reformatted/i,
    "[warn] Code style issues found in 2 files. Run Prettier with --write to fix.",
    "1 file would be reformatted, 8 files would be left unchanged.",
    /\b[1-9]\d* (?:offenses? detected|checkstyle violations?|PMD violations?)|\bformat violations/i,
    "9 files inspected, 2 offenses detected",
    "> The following files had format violations:",
    /\btoo many files with unapproved license|\bwarnings found and -Werror/i,
    "Too many files with unapproved license: 1 See RAT report in: /builds/shop/target/rat.txt",
    "error: warnings found and -Werror specified",
    /^Execution failed for task '\S*:(?:lint|checkstyle|ktlint|detekt|spotless|spotbugs|pmd)/,
    "Execution failed for task ':shop:checkstyleMain'.",
    // Coverage
    /\bcoverage (?:threshold )?for \w+ .{0,30}(?:not met|does not meet)|\bcoverage checks have not been met/i,
    'Jest: "global" coverage threshold for lines (90%) not met: 80%',
    "Coverage checks have not been met. See log for details.",
    /\brequired test coverage of .* not reached|\bcoverage failure: total|\bis below the expected minimum coverage/i,
    "FAIL Required test coverage of 90% not reached. Total coverage: 80.00%",
    "Coverage failure: total of 80 is less than fail-under=90",
    "Line coverage (80.00%) is below the expected minimum coverage (90.00%).",
    /\bquality gate (?:status: )?failed/i,
    "ERROR: QUALITY GATE STATUS: FAILED - View details on https://sonar.example.com/dashboard?id=shop",
  ),
  sign(
    "crash",
    "symptom",
    uncaught(/Type|Reference|Range/), // JavaScript
    "TypeError: Cannot read properties of undefined (reading 'total')",
    uncaught(/Name|UnboundLocal|Attribute|Key|Index|Value|ZeroDivision|Recursion|Overflow|NotImplemented/), // Python
    "ZeroDivisionError: division by zero",
    uncaught(/NoMethod|Argument|StackOverflow|Match|FunctionClause|Integrity|Programming/), // Ruby, Java, Elixir, SQL
    "** (MatchError) no match of right hand side value: :error",
    /\b(?:NullPointer|NullReference|IndexOutOfBounds|ArrayIndexOutOfBounds|ClassCast|Arithmetic)Exception\b/,
    'Exception in thread "main" java.lang.NullPointerException',
    "System.NullReferenceException: Object reference not set to an instance of an object.",
    /\b(?:IllegalArgument|IllegalState|NumberFormat|ConcurrentModification)Exception\b/,
    "java.lang.IllegalStateException: the pot is empty",
    /^panic: |^fatal error: (?:concurrent map|all goroutines)|^WARNING: DATA RACE/, // Go
    "panic: runtime error: index out of range [2] with length 2",
    "fatal error: concurrent map writes",
    "WARNING: DATA RACE",
    /^thread '.*' (?:\(\d+\) )?panicked at/, // Rust
    "thread 'main' panicked at src/main.rs:9:5:",
    /^PHP Fatal error:|^(?:E +)?ImportError: cannot import name/,
    "PHP Fatal error:  Uncaught Error: Call to undefined function total() in /builds/shop/cart.php:9",
    "ImportError: cannot import name 'total' from 'cart' (/builds/shop/cart.py)",
    /\bundefined (?:local variable or )?method [`']|\buninitialized constant [A-Z]/i, // Ruby
    "cart.rb:9:in `<main>': undefined method `total' for nil (NoMethodError)",
    "cart.rb:9:in `<main>': uninitialized constant Cart (NameError)",
    /\bsegmentation fault|\baborted +\(core dumped|\bSIGSEGV|\bERROR: \w+Sanitizer/i,
    "Segmentation fault (core dumped)",
    "./run.sh: line 6:    15 Aborted                 (core dumped) ./shop",
    "Program received signal SIGSEGV",
    "==15==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000014",
  ),
];
