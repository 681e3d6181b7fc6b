import { type Sign, sign } from "./sign.ts";

const SOME_PASSED = /\b\d+ (?:tests?|specs?|passed|successes)\b|\bpassed:? +\d/.source;
const COUNT_THEN_FAILED = /(?<![\w.:#/-])[1-9]\d* (?:(?:out )?of \d+ )?(?:tests? |specs? )?(?:failed|failures?)\b/
  .source;
const FAILED_THEN_COUNT = /\bfail(?:ed|ures?):? +[1-9]\d*(?:[,.]|$)/.source;
/** The totals of most runners. gotestsum's totals count the attempts that a rerun made good. */
const ANY_TOTALS = new RegExp(
  `^(?!DONE \\d+ runs)(?=.*(?:${SOME_PASSED})).*(?:${COUNT_THEN_FAILED}|${FAILED_THEN_COUNT})`,
  "i",
);

/** Tried before other signs, because a failing test may quote any tool's error. */
export const TESTS: Sign[] = [
  sign(
    "test_failed",
    "assertion",
    /\b(?:Assertion(?:Failed)?(?:Error|Exception)|ERR_ASSERTION)(?:[:\]]| \[| at |$)/,
    "AssertionError: expected 1 to be 2",
    /\b(?:ComparisonFailure|ExpectationFailedException|ConditionNotSatisfiedError|Minitest::Assertion)\b/,
    "org.junit.ComparisonFailure: expected:<[tea]> but was:<[milk]>",
    "PHPUnit\\Framework\\ExpectationFailedException: Failed asserting that false is true.",
    "org.spockframework.runtime.ConditionNotSatisfiedError at CartSpec.groovy:9",
    "Minitest::Assertion: Expected false to be truthy.",
    /\borg\.mockito\.exceptions\.verification|\bConditionTimeoutException|\bXunit\.Sdk\.\w+Exception/,
    "org.mockito.exceptions.verification.WantedButNotInvoked:",
    "org.awaitility.core.ConditionTimeoutException: Condition was not fulfilled within 10 seconds.",
    "Xunit.Sdk.EqualException: Assert.Equal() Failure",
    /\bExpectationNotMet|\bMockExpectationError|\bTestingLibraryElementError/,
    "RSpec::Expectations::ExpectationNotMetError:",
    'RSpec::Mocks::MockExpectationError: (Double "pot").pour(*(any args))',
    "TestingLibraryElementError: Unable to find an element with the text: Pay.",
    /^E +(?:assert |Failed: )/, // pytest
    "E       assert 1 == 2",
    /^expect\(.*\)\./, // Jest, Playwright
    "expect(received).toBe(expected) // Object.is equality",
    /^Failed asserting that/, // PHPUnit
    "Failed asserting that 1 is identical to 2.",
    /^Assert\.\w+(?:\(\))? [Ff]ail/, // .NET
    "Assert.Equal() Failure: Values differ",
    /\bassertion (?:`[^`]*` |`.*' |with == )?failed|\bXCTAssert\w* failed/i,
    "assertion `left == right` failed",
    'CartTests.swift:9: error: -[CartTests testAdds] : XCTAssertEqual failed: ("1") is not equal to ("2")',
    /\bexpected:? ?<.*> but was|\bexpected equality of these values/i, // JUnit, GoogleTest
    "[ERROR]   CartTest.adds:9 expected: <2> but was: <1>",
    "Expected equality of these values:",
    /^[Ee]xpected(?: value)? ?:|^[Ee]xpected .+ but (?:got|was|found)\b/,
    "Expected: 2",
    "Expected 2 but got 1",
    /\bexpected \[.*\] but found \[|^Not equal to tolerance|\bwaiting for expect\(/, // TestNG, NumPy, Playwright
    "[ERROR]   CartTest.adds:9 expected [2] but found [1]",
    "Not equal to tolerance rtol=1e-07, atol=0",
    "Error: Timed out 5000ms waiting for expect(locator).toBeVisible()",
    /^[Ee]xpect(?:ed|ing) (?:.+ )?to (?:be|eq|equal|have|include|match|contain|find)\b/,
    "Expected 1 to be 2.",
    /^Error: \s*(?:Not equal|Should (?:not )?be|Condition never satisfied|An error is expected)/, // testify
    "Error:      \tNot equal:",
    /^\w+_test\.go:\d+: .*\b(?:want(?:ed)?|[Ee]xpected)\b(?!.*\b(?:nil|no error)\b)/,
    "cart_test.go:9: got 1, want 2",
  ),
  sign(
    "test_failed",
    "tests",
    // One test
    /^(?:FAILED|ERROR) \S+\.py::|^\S+\.py::.* FAILED|^(?:FAIL|ERROR): \w+ \(/, // pytest, unittest
    "FAILED tests/test_cart.py::test_adds",
    "tests/test_cart.py::test_adds FAILED [ 50%]",
    "FAIL: test_adds (tests.test_cart.CartTest)",
    /^(?:---|===) FAIL: /, // Go
    "--- FAIL: TestAdds (0.00s)",
    /^test \S+ \.\.\. FAILED|^---- \S+ stdout ----$/, // Cargo
    "test cart::adds ... FAILED",
    "---- cart::adds stdout ----",
    /^rspec '?\.\/|^\S+#test_\S+(?: \[\S+:\d+\])?:$/, // RSpec, Minitest
    "rspec ./spec/cart_spec.rb:9 # Cart adds",
    "CartTest#test_adds [test/cart_test.rb:9]:",
    /^not ok \d/, // TAP
    "not ok 1 - adds",
    /^● (?!Console|Validation|Deprecation|Test suite failed)\S.* › |^FAIL +\S.*[.]\w+(?: |$)/, // Jest, Vitest
    "● cart › adds",
    "FAIL src/cart.test.js",
    /^\S+ > .+ FAILED$|<<< (?:FAILURE|ERROR)!/, // Gradle, Surefire
    "CartTest > adds() FAILED",
    "[ERROR] shop.CartTest.adds -- Time elapsed: 0.01 s <<< FAILURE!",
    /^Failed \S+ \[.*s\]$|\S \[FAIL\]$/, // .NET
    "Failed Shop.CartTests.Adds [3 ms]",
    "[xUnit.net 00:00:00.41]     Shop.CartTests.Adds [FAIL]",
    /^\[ +FAILED +\] |^Test Case .* failed|^\/\/\S+ +FAILED in/, // GoogleTest, XCTest, Bazel
    "[  FAILED  ] Cart.Adds (0 ms)",
    "Test Case '-[CartTests testAdds]' failed (0.002 seconds).",
    "//shop:cart_test    FAILED in 0.3s",
    // Totals
    /\bTests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])|\b[Tt]here are test failures/, // Surefire
    "[ERROR] Tests run: 9, Failures: 1, Errors: 0, Skipped: 0",
    "[ERROR] There are test failures.",
    /\bThere were failing tests/, // Gradle
    "> There were failing tests. See the report at: file:///builds/shop/build/reports/tests/test/index.html",
    /^(?:=+ )?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)\b.* in [\d.]+ ?s/, // pytest
    "===== 1 failed, 8 passed in 0.12s =====",
    /^=+ (?:FAILURES|ERRORS) =+$|^FAILED \((?:failures|errors)=/,
    "===== FAILURES =====",
    "FAILED (failures=1)",
    /^Tests?(?: Suites| Files)?:? +[1-9]\d* failed/, // Jest, Vitest
    "Tests:       1 failed, 8 passed, 9 total",
    /^[1-9]\d* (?:failing|failed|tests? failed)$|^[#ℹ] fail [1-9]/, // Mocha, Playwright, AVA, node:test
    "1 failing",
    "# fail 1",
    /^error: test failed, to rerun/, // Cargo
    "error: test failed, to rerun pass `--lib`",
    /^FAIL\s+\S+\s+[\d.]+s|^FAIL! -- /, // Go, Ginkgo
    "FAIL\texample.com/shop\t0.012s",
    "FAIL! -- 8 Passed | 1 Failed | 0 Pending | 0 Skipped",
    /\d (?:examples?|tests?|specs?|runs?|doctests?),(?: \d+ \w+,)* [1-9]\d* (?:failures?|errors?)\b/,
    "9 examples, 1 failure",
    /^FAILURES!|^Tests: \d+, Assertions: \d+, (?:Errors|Failures)|^There (?:was|were) \d+ (?:failure|error)s?:/, // PHPUnit
    "FAILURES!",
    "Tests: 9, Assertions: 12, Failures: 1.",
    "There was 1 failure:",
    /^Test Run Failed/, // .NET
    "Test Run Failed.",
    /^The following tests FAILED|^\*\* TEST FAILED|^Result: FAIL|^\[ FAIL [1-9]/, // CTest, Xcode, prove, testthat
    "The following tests FAILED:",
    "** TEST FAILED **",
    "Result: FAIL",
    "[ FAIL 1 | WARN 0 | SKIP 0 | PASS 8 ]",
    /\bExecuted \d+ of \d+ \([1-9]\d* FAILED|\b[1-9]\d* of \d+ failed \(/, // Karma, Cypress
    "Chrome Headless 120.0.0 (Linux x86_64): Executed 9 of 9 (1 FAILED) (0.2 secs / 0.1 secs)",
    "✖  1 of 9 failed (11%)",
    /\bTests unsuccessful|\bSome tests failed|\b\d+ scenarios? \([1-9]\d* failed/,
    "[error] (Test / test) sbt.TestsFailedException: Tests unsuccessful",
    "00:02 +8 -1: Some tests failed.",
    "9 scenarios (1 failed, 8 passed)",
    ANY_TOTALS,
    "FAILED | 8 passed | 1 failed (12ms)",
    "9 tests completed, 1 failed",
    "test result: FAILED. 8 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out",
    "Summary [   0.021s] 9 tests run: 8 passed, 1 failed, 0 skipped",
    "Failed!  - Failed:     1, Passed:     8, Skipped:     0, Total:     9",
    "*** 1 TEST FAILED ***",
  ),
];

export const TEST_HINTS: Sign[] = [
  sign(
    "test_failed",
    "hint",
    /^\w+_test\.go:\d+: |^Failure\/Error: |\*\*\* FAILED \*\*\*/,
    "cart_test.go:9: the pot is empty",
    "Failure/Error: pot.pour",
    "[info] - should add *** FAILED ***",
    /\bexceeded timeout of \d+|\btimeout of \d+ms exceeded|\btest timed out (?:in|after)/i,
    'thrown: "Exceeded timeout of 5000 ms for a test.',
    'Error: Timeout of 2000ms exceeded. For async tests and hooks, ensure "done()" is called',
    "Error: Test timed out in 5000ms.",
    /\btimed out retrying after \d+ms|\bAsync callback was not invoked/i, // Cypress, Jasmine
    "CypressError: Timed out retrying after 4000ms: `cy.click()` failed because this element is not visible:",
    "Error: Timeout - Async callback was not invoked within timeout specified by jasmine.DEFAULT_TIMEOUT_INTERVAL.",
    /\bTimeout \d+ms exceeded/, // Playwright
    "TimeoutError: locator.click: Timeout 30000ms exceeded.",
    /^Fail(?:ed|ures)?: +[1-9]\d*$|^[1-9]\d* fail(?:ures?)?(?:,|$)|^FAIL:? +\S|^\d+\) test /,
    "Failed: 1",
    "1 fail",
    "FAIL: test-cart",
    "1) test adds an item (Shop.CartTest)",
    /^[●•] .*\[(?:FAILED|TIMEDOUT|PANICKED)\]|^• Failure |^\d+\) [\w\\]+Test::\w/, // Ginkgo, PHPUnit
    "• [FAILED] [0.001 seconds]",
    "• Failure [0.001 seconds]",
    "1) Shop\\CartTest::testAdds",
    /^_{3,} \S*test\S* _{3,}$/, // pytest
    "_____ test_adds _____",
    /^Failed tests?:|^Tests in error:|^Failing tests:|^\[FAIL(?:ED)?\] |^● \S+(?<!Console) /,
    "Failed tests:",
    "Tests in error:",
    "Failing tests:",
    "[FAIL] Cart [It] adds",
    "● adds an item",
  ),
];
