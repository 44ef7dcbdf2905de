// Takes the README's pictures of the Lines screen, from the built app on a sample game.
import { join } from "node:path";
import { Desk } from "../tests/window/harness";
import { isAt, put } from "../tests/window/lines";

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
  "msg:1020002": ["Сьогодні їх 213.", "draft"],
  "msg:6010000": ["ти ще не спиш?", "approved"],
  "msg:6010001": ["Не сплю", "approved"],
  "msg:6010002": ["Зустрінь сьогодні останній пором. Візьми ліхтарик і не кажи моєму братові.", "draft"],
  "msg:6010003": ["Навіщо? Що сталося?", "review"],
  "msg:6010004": ["Поки нічого.", "review"],
  "msg:6010005": ["Гіршого ти й сказати не могла.", "draft"],
};

const desk = new Desk();
try {
  const { project } = desk.sample("missing");
  put(desk, project, WORK);
  const app = await desk.open(project);
  await app.click("msg0601en");
  await isAt(app, "msg:6010000");
  await app.press("F6", "Down", "Down", "Enter");
  for (const [language, name] of [
    ["en", "lines"],
    ["uk", "lines.uk"],
  ] as const) {
    await app.look({ theme: "light", language });
    await app.find("[data-suggestions]");
    await app.screenshot(join(import.meta.dirname, "../docs/images", name));
  }
} finally {
  await desk.clear();
}
