import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { test } from "./fixture";
import { EDITOR, isAt, row } from "./lines";

test("drafts are sent only once a server is named, are marked, and become a person's by an edit", async ({ desk }) => {
  let requests = 0;
  const server = createServer(async (request, response) => {
    requests++;
    const { lines } = JSON.parse(JSON.parse(await text(request)).messages[1].content);
    const answer = lines.map((line: { number: number; text: string }) => [line.number, `Так ${line.text}`]);
    const message = { content: JSON.stringify(Object.fromEntries(answer)) };
    response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const { project } = desk.sample("missing");
    const app = await desk.open(project);
    await isAt(app, "msg:1010000");
    await app.press("Ctrl+Shift+d");
    await app.sees("Nothing is sent until");
    await app.type(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    await app.press("Tab");
    await app.type("mock");
    await app.page.getByText("The whole game").click();
    await app.sees("on this computer");
    await app.page.locator("summary").last().click();
    await app.screenshot("drafts");
    expect(requests).toBe(0);

    await app.page.getByRole("button", { name: "Send and draft" }).dblclick();
    await app.sees("Так The last ferry", EDITOR);
    await app.find(`${row("msg:1010000")} [aria-label="Machine draft"]`);
    expect(desk.sova("status", project)).toMatch(/Translated: +0 .*By machine: +[1-9]/s);
    await app.screenshot("drafts-done");
    await app.page.locator(EDITOR).click();
    await app.type("!");
    await app.find(`${row("msg:1010000")} [aria-label="Draft"]`);
  } finally {
    server.close();
  }
});
