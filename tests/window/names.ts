// Finding controls by the names that a screen reader gives them. Scripts for the page are strings, so that no
// compiler adds helpers to them.

export const FIELDS = "input, textarea, [role=textbox]";
export const CONTROLS = `${FIELDS}, button, a, select, label, summary, [role=tab], [role=menuitem], [role=option],
  [role=radio], [role=slider], [role=grid], [role=row]`;

const NAME_OF = `
  const nameOf = (element) => (
    element.getAttribute("aria-label") ??
    document.getElementById(element.getAttribute("aria-labelledby"))?.innerText ??
    element.labels?.[0]?.innerText ??
    element.innerText
  ).replace(/\\s+/g, " ").trim();
  const shown = (element) => element.getClientRects().length > 0;`;

/**
 * A function from a name to the enabled control of these kinds that has it, or else the first whose name starts with
 * it. A dialog's own controls come first, and the screen under a dialog is out of reach.
 */
export function finder(kinds: string): string {
  return `((name) => { ${NAME_OF}
    const modal = [...document.querySelectorAll("[aria-modal=true]")].findLast(shown);
    const inReach = (element) => !modal || modal.contains(element) || !element.closest("#root");
    const all = [...document.querySelectorAll(${JSON.stringify(kinds)})]
      .filter((element) => shown(element) && !element.disabled && inReach(element));
    const named = all.filter((element) => nameOf(element) === name);
    const found = named.length > 0 ? named : all.filter((element) => nameOf(element).startsWith(name));
    return found.find((element) => modal?.contains(element)) ?? found[0] ?? null;
  })`;
}

/** Likewise for what to click: a switch, a radio button or a segment hides its input behind a label. */
export const TARGET_FINDER = `((name) => {
  const control = ${finder(CONTROLS)}(name);
  return control?.labels?.[0] ?? control;
})`;

/** The markup of controls that have no name. */
export const UNNAMED_CONTROLS = `(() => { ${NAME_OF}
  return [...document.querySelectorAll(${JSON.stringify(CONTROLS)})]
    .filter((element) => shown(element) && !element.matches("label") && !element.closest("[aria-hidden=true]"))
    .filter((element) => nameOf(element) === "")
    .map((element) => element.outerHTML.slice(0, 200));
})()`;
