import { expect } from "vitest";
import { test } from "./fixture";
import { isAt, lists } from "./lines";

test("a line is found by words in any order, in another file, and by the number that a play-test shows", async ({
  desk,
}) => {
  const { project } = desk.sample("missing");
  const app = await desk.open(project);
  await isAt(app, "msg:1010000");
  await app.press("Ctrl+f");
  await app.type("midnight, last ferry");
  await lists(app, 1);

  await app.press("Ctrl+a");
  await app.type("on");
  await app.sees("1 line not for translation", "[data-elsewhere]");
  await app.screenshot("search-elsewhere");
  await app.page.locator("[data-elsewhere] button").last().click();
  await expect.poll(() => app.page.locator("[data-elsewhere]").count()).toBe(0);

  const [id, number] = desk.sova("find", project, "coat").split("\t");
  await app.press("Ctrl+f");
  await app.type(`${number} `);
  await lists(app, 1);
  await isAt(app, id ?? "");
});
