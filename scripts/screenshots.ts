// Takes the pictures in docs/images, in Chromium on the sample games.
import { join } from "node:path";
import type { App } from "../tests/window/app";
import { Desk } from "../tests/window/harness";
import { openRow, put } from "../tests/window/lines";

// Three of these have a slip for the checks to show: a Latin "i", a doubled space and a changed number.
const WORK: Record<string, [text: string, state: string]> = {
  "msg:1010000": ["Останній пором прийшов опівночі.", "approved"],
  "msg:1010001": ["Горіли всі лампи, а на борту не було нікого.", "approved"],
  "msg:1010002": ["Маро? Ти тут?", "approved"],
  "msg:1010004": ["Її пальто висіло на штурвалі, <color=#ff4040>ще тепле</color>.", "approved"],
  "msg:1010005": ["Вона нікуди без нього не ходить.\nНавіть у серпні.", "approved"],
  "msg:1010006": ["Стривай!", "approved"],
  "msg:1010007": ["На краю пірса щось ворухнулося.", "review"],
  "msg:1010009": ["То була лише сова.", "review"],
  "msg:1010010": ["У дзьобі вона тримала латунний ключ.", "review"],
  "msg:1010013": ["Я готова.", "draft"],
  "msg:1020000": ["На маяку 212 сходинок.", "approved"],
  "msg:1020001": ["Ми рахували їх, коли нам було дев’ять.", "review"],
  "msg:1020002": ["Сьогодні їх 214.", "draft"],
  "msg:6010000": ["ти ще не спиш?", "approved"],
  "msg:6010001": ["Не сплю", "approved"],
  "msg:6010002": ["Зустрінь сьогодні останній пором. Візьми лiхтарик і не кажи моєму братові.", "draft"],
  "msg:6010003": ["Навіщо? Що сталося?", "review"],
  "msg:6010004": ["Поки  нічого.", "review"],
  "msg:6010005": ["Гіршого ти й сказати не могла.", "draft"],
};

async function take(app: App, name: string, ready: string): Promise<void> {
  for (const language of ["uk", "en"] as const) {
    await app.look({ theme: "light", language });
    await app.find(ready);
    await app.screenshot(join(import.meta.dirname, "../docs/images", language === "en" ? name : `${name}.uk`));
  }
}

const desk = await Desk.start();
try {
  const { project } = desk.sample("missing");
  put(desk, project, WORK);
  const app = await desk.open(project);
  await app.click("msg0601en");
  await openRow(app, "msg:6010002");
  await take(app, "lines", "[data-suggestions]");
  await app.click("Dashboard");
  await take(app, "dashboard", "main h1");

  desk.sova("dialog-fix", project, "on");
  desk.sova("release", project, join(desk.folder, "ua.sova"), "--name", "Українізатор", "--version", "1.0");
  put(desk, project, { "msg:1010006": "Зачекай!", "msg:1010013": "Я вже готова.", "msg:1010011": "Ходімо." });
  const publishing = await desk.open(project);
  await publishing.click("Publish");
  await take(publishing, "publish", "main del");

  await app.click("Home");
  await app.click("Sample like The Good Life");
  await app.fill("Translation", "Вітаємо в Калюжному Краї! Ось подвір’я й ґанок.");
  await app.click("Fonts");
  await take(app, "fonts", "main canvas");

  await app.click("Home");
  await app.click("Sample of any Unity game");
  await app.click("Sources");
  await app.find("aside li");
  await app.screenshot(join(import.meta.dirname, "../docs/images/sources"));
} finally {
  await desk.clear();
}
