import { followTests, readSource, writtenTestsOf } from "@gauntlet/project";
import { expect, test } from "vitest";

const written = async (text) => writtenTestsOf([await readSource("test_cart.py", text)]);
const OLD = "def test_empty_cart():\n    cart = Cart()\n    assert cart.total == 0\n    assert cart.size == 0\n";

test.each([
  [
    "a longer title and new values",
    "def test_new_empty_cart():\n    assert total([]) == 0\n    assert size([]) == 0\n",
    1,
  ],
  [
    "a new title and one new assertion",
    "def test_nothing():\n    cart = Cart()\n    assert cart.total == 0\n    assert not cart\n",
    1,
  ],
  ["a longer title and fewer assertions", "def test_new_empty_cart():\n    assert Cart()\n", 0],
  [
    "a sibling",
    "def test_full_cart():\n    cart = Cart(1)\n    assert cart.total == 5\n    assert cart.size == 1\n",
    0,
  ],
])("a test replaced by one with %s", async (_, text, heirs) => {
  const [fate] = followTests(await written(OLD), await written(text));
  expect(fate.heirs).toHaveLength(heirs);
});
