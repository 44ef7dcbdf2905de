// Takes the guide's pictures for docs/images in both languages, in Chromium on the sample games. Linux only.
// Arguments name the sessions to run, such as `teamwork`; with none, all are run.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { App, Look } from "../tests/window/app";
import { copyOf, DIALOG, exported, TOAST } from "../tests/window/copies";
import { Desk } from "../tests/window/harness";
import { openRow, put } from "../tests/window/lines";
import { installDebianPackages } from "./install.mjs";
import { root, run } from "./run.mjs";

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

const TERMS = `term,translation,forms,forbidden,note
Mara,Мара,,,
brass key,латунний ключ,,,
ferry,пором,,паром*,
lighthouse,маяк,,,
owl,сова,,пугач*,
pier,пірс,,,
`;

const WINDOW = { width: 1200, height: 700 };
const [TRANSLATOR, EDITOR] = ["Перекладач", "Редактор"];

interface Framing {
  /** Brings up what a change of language closes. */
  open?: (language: Look["language"]) => Promise<unknown>;
  /** The one element to keep. */
  part?: string;
  /** How much of the window to keep, from its top. */
  height?: number;
}

/** Takes the screen once `ready` is on it, and leaves the window in English. */
async function take(desk: Desk, app: App, name: string, ready: string, framing: Framing = {}): Promise<void> {
  await app.page.setViewportSize(WINDOW);
  await app.page.addStyleTag({ content: `${TOAST} { display: none }` });
  for (const language of ["uk", "en"] as const) {
    await app.look({ theme: "light", language });
    await framing.open?.(language);
    await app.find(ready);
    await app.page.mouse.move(0, 0);
    await showHomeAsTilde(desk, app);
    const file = join(root, "docs/images", language === "en" ? name : `${name}.uk`);
    await app.screenshot(file);
    const path = `${file}.png`;
    if (framing.part) await app.page.locator(framing.part).screenshot({ path });
    if (framing.height) await app.page.screenshot({ path, clip: { x: 0, y: 0, ...WINDOW, height: framing.height } });
    run("pngquant", ["--nofs", "--strip", "--force", "--ext", ".png", path]);
  }
}

/** The desk's home folder has a new name at every run. */
function showHomeAsTilde(desk: Desk, app: App): Promise<void> {
  return app.page.evaluate((home) => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (text.nodeValue?.includes(home)) text.nodeValue = text.nodeValue.replaceAll(home, "~");
    }
    for (const field of document.querySelectorAll("input[type=text], input:not([type])")) {
      if (field instanceof HTMLInputElement) field.value = field.value.replaceAll(home, "~");
    }
  }, desk.folder);
}

function saved(desk: Desk, name: string, text: string): string {
  const file = join(desk.folder, name);
  writeFileSync(file, text);
  return file;
}

function translatedSample(desk: Desk): { game: string; project: string } {
  const sample = desk.sample("missing");
  put(desk, sample.project, WORK);
  desk.sova("import", sample.project, saved(desk, "terms.csv", TERMS));
  desk.sova("dialog-fix", sample.project, "on");
  return sample;
}

async function anyGame(desk: Desk): Promise<void> {
  const steam = join(desk.folder, ".local/share/Steam");
  const title = "The Lighthouse Keeper";
  desk.sova("sample", "unity", join(steam, "steamapps/common", title));
  writeFileSync(join(steam, "steamapps/libraryfolders.vdf"), `"libraryfolders" { "0" { "path" "${steam}" } }`);
  writeFileSync(
    join(steam, "steamapps/appmanifest_1.acf"),
    `"AppState" { "appid" "1" "name" "${title}" "installdir" "${title}" }`,
  );
  const app = await desk.open();
  await take(desk, app, "home", `text=${title}`, { height: 600 });

  await app.click(title);
  await app.click("Create project");
  await app.click("Sources");
  await take(desk, app, "sources", "aside li");

  await app.click("Lines");
  for (const [source, translation] of [
    ["The Lighthouse Keeper", "Доглядач маяка"],
    ["You must be the new keeper", "То це ти новий доглядач? Запізнюєшся."],
    ["The ferry waited", "Пором чекав, доки розвіється туман."],
    ["New Game", "Розпочати зовсім нову гру"],
  ] as const) {
    await app.page.getByRole("grid").getByText(source).click();
    await app.fill("Translation", translation);
  }
  await app.sees("Made to fit", "[data-verdict]");
  await take(desk, app, "label", "[data-verdict]");
  await app.click("Fonts");
  await take(desk, app, "fonts", "main canvas", { open: () => app.click("Dialogue SDF") });
}

async function translating(desk: Desk): Promise<void> {
  const { project } = translatedSample(desk);
  desk.sova("assign", project, TRANSLATOR, "msg0101en", "msg0601en");
  desk.sova("assign", project, EDITOR, "msg0102en");
  const app = await desk.open(project);
  for (const [line, speaker, name] of [
    ["msg:1010000", 0, "Оповідачка"],
    ["msg:1010002", 1, "Подруга"],
    ["msg:1020006", 2, "Мара"],
  ] as const) {
    await app.press("Ctrl+g");
    await app.type(line);
    await app.press("Enter");
    await app.click(`Name and describe: Speaker ${speaker}`);
    await app.type(name);
    await app.page.getByLabel("Gender").selectOption("female");
    await app.press("Enter");
    await app.control(`Name and describe: ${name}`);
  }
  await app.click("msg0101en");
  await app.press("Ctrl+k");
  await app.type("Name this file as a scene");
  await app.press("Enter");
  await app.fill("Name of the scene", "На причалі");
  await app.press("Enter");

  await app.click("msg0601en");
  await openRow(app, "msg:6010002");
  await take(desk, app, "lines", "[data-suggestions]");
  await app.click("На причалі");
  await openRow(app, "msg:1010002");
  await app.press("Ctrl+r");
  await take(desk, app, "script", "[data-suggestions]");
  await app.click("Glossary");
  await take(desk, app, "glossary", "main >> text=пугач", { height: 460 });
  await app.click("Pictures");
  await take(desk, app, "pictures", "aside canvas");
  await app.click("Dashboard");
  await take(desk, app, "dashboard", "main h1");
}

async function teamwork(desk: Desk): Promise<void> {
  const { project } = translatedSample(desk);
  const table = exported(desk, project)
    .replace("Я готова.", "Я вже готова.")
    .replace("Поки  нічого.", "Поки що нічого.")
    .replace("Сьогодні їх 214.", "Сьогодні їх 213.")
    .replace("Will you come?,,untranslated", "Will you come?,Ти прийдеш?,review");
  const returned = saved(desk, "lines.csv", table);
  const theirs = copyOf(desk, project, "theirs");
  put(desk, project, { "msg:1010007": "У кінці пірса щось ворухнулося." });
  desk.nameAuthor(EDITOR);
  put(desk, theirs, { "msg:1010007": "На краю пірса щось майнуло." });
  desk.nameAuthor(TRANSLATOR);
  desk.sova("import", project, theirs);

  const app = await desk.open(project);
  await app.click("1 conflict");
  await take(desk, app, "conflict", "main mark", { height: 230 });
  await app.click("Exchange");
  await app.fill("Path to import", returned);
  await app.click("Preview");
  await take(desk, app, "import", "main >> text=прийдеш", { height: 450 });
}

async function publishing(desk: Desk): Promise<void> {
  const { game, project } = translatedSample(desk);
  desk.sova(
    "release",
    project,
    join(desk.folder, "ua.sova"),
    "--name",
    "Українізатор",
    "--version",
    "1.0",
    "--credits",
    `${TRANSLATOR}, ${EDITOR}`,
  );
  put(desk, project, {
    "msg:1010009": "Це була всього-на-всього сова.",
    "msg:1010013": "Я вже готова.",
    "msg:1020010": "Тоді ходімо додому.",
  });
  const app = await desk.open(project);
  await app.click("Publish");
  await take(desk, app, "publish", "main del");
  await app.click("Home");

  const file = join(game, "TheMISSING_Data/resources.assets");
  writeFileSync(file, readFileSync(file, "latin1").replace("midnight", "daybreak"), "latin1");
  const updated = await desk.open(project);
  await take(desk, updated, "update", `${DIALOG} button[type=submit]:enabled`, {
    open: async (language) => {
      if (language === "en") await updated.press("Escape");
      await updated.click(language === "en" ? "The game has changed" : "Гра змінилася");
    },
    part: DIALOG,
  });
}

/** A package of Sova has both players' installers. With these for them, Publish looks as it does there. */
function pretendInstallers(): void {
  const folder = join(root, "screenshots/installers");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "sova-installer.exe"), "MZ  ");
  writeFileSync(join(folder, "sova-installer"), "\x7fELF");
  process.env.SOVA_INSTALLERS = folder;
}

installDebianPackages(["pngquant"]);
pretendInstallers();
const named = process.argv.slice(2);
for (const session of [anyGame, translating, teamwork, publishing]) {
  if (named.length > 0 && !named.includes(session.name)) continue;
  const desk = await Desk.start();
  try {
    desk.nameAuthor(TRANSLATOR);
    await session(desk);
  } finally {
    await desk.clear();
  }
}
