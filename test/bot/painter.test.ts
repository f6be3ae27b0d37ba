import { expect, it, vi } from "vitest";
import { Painter } from "../../src/bot/painter.js";

it("has a picture under way once it is begun, and draws it only once", async () => {
  const painter = new Painter({});
  let finish;
  const sketch = vi.fn(() => new Promise((resolve) => (finish = resolve)));
  await painter.begin(sketch);
  expect(sketch).toHaveBeenCalledTimes(1);
  const picture = painter.paint(sketch);
  finish("the picture");
  expect(await picture).toBe("the picture");
  expect(sketch).toHaveBeenCalledTimes(1);
});
