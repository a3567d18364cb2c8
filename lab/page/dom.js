// @ts-check
// Building a page. Strings always become text nodes, so nothing in the data is ever read as markup.
/* exported page_data, element, table, card, tiles, svg_picture, chooser, short_number, with_unit */
"use strict";

/** @returns {any} the JSON that the program put in this page */
function page_data() {
  return JSON.parse(document.getElementById("data").textContent);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, classes = "", ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children);
  return made;
}

/**
 * @param {string[]} headings
 * @param {(Node | string)[][]} rows
 */
function table(headings, rows) {
  const body = element("tbody");
  for (const row of rows) body.append(element("tr", "", ...row.map((cell) => element("td", "", cell))));
  const head = element("tr", "", ...headings.map((heading) => element("th", "", heading)));
  return element("table", "", element("thead", "", head), body);
}

/**
 * @param {string} title
 * @param {Node} content
 * @param {string} note
 */
function card(title, content, note = "") {
  const heading = element("h3", "", title);
  return element("section", "card", heading, element("div", "scrolls", content), element("p", "note", note));
}

/** @param {[string, Node | string][]} figures each one's name and value */
function tiles(figures) {
  const cards = figures.map(([name, value]) => element("div", "card", name, element("strong", "", value)));
  return element("div", "tiles", ...cards);
}

/** @param {string} svg a whole file; as an image, it can run nothing */
function svg_picture(svg) {
  const picture = element("img");
  picture.alt = "A trial from above";
  picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return picture;
}

/**
 * A row of buttons of which one is pressed. It calls `choose` at once.
 * @param {string} label
 * @param {Record<string, string>} options captions by value
 * @param {(value: string) => void} choose
 * @param {number} pressed at the start
 */
function chooser(label, options, choose, pressed = 0) {
  const buttons = Object.entries(options).map(([value, caption]) => {
    const button = element("button", "", caption);
    button.addEventListener("click", () => {
      for (const other of buttons) other.setAttribute("aria-pressed", String(other === button));
      choose(value);
    });
    return button;
  });
  buttons[pressed].click();
  return element("div", "controls", label, ...buttons);
}

/** @param {number} value shown to three digits, or whole if it is large */
function short_number(value) {
  return value.toLocaleString(
    "en",
    Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

/**
 * @param {string} name
 * @param {string} unit
 */
function with_unit(name, unit) {
  return unit ? `${name} (${unit})` : name;
}
