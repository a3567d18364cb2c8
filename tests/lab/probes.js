// @ts-check
// Each probe uses a page as a reader would, and returns what it saw. See browser.hpp.
/* exported hand_over, probe_report, probe_body, probe_parts, probe_pictures */
"use strict";

/** @param {object} findings these replace the page, as JSON that needs no HTML escapes */
function hand_over(findings) {
  const output = document.createElement("output");
  output.textContent = JSON.stringify(findings).replace(
    /[<>&]/g,
    (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`,
  );
  document.documentElement.replaceChildren(output);
}

/**
 * @param {string} selector
 * @returns {any[]}
 */
function all_of(selector) {
  return [...document.querySelectorAll(selector)];
}

/** @param {string} caption */
function press(caption) {
  all_of("button")
    .find((button) => button.textContent === caption)
    .click();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {"red" | "amber"} colour of a bar, or of a lit part
 * @returns {number[]} the index of each pixel of that colour
 */
function pixels_of(canvas, colour) {
  // From a copy, because Chromium warns of a canvas that is read often.
  const { width, height } = canvas;
  const copy = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);
  const found = [];
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    if (red - blue > 100 && (green - blue > 60 ? "amber" : "red") === colour) found.push(at / 4);
  }
  return found;
}

/** @param {HTMLAnchorElement} link */
function saved_chart(link) {
  link.addEventListener("click", (event) => event.preventDefault());
  link.click();
  const svg = new DOMParser().parseFromString(decodeURIComponent(link.href.split(",")[1]), "image/svg+xml");
  const count = (/** @type {string} */ selector) => svg.querySelectorAll(selector).length;
  return {
    valid:
      svg.documentElement instanceof SVGSVGElement &&
      count("parsererror") === 0 &&
      !link.href.includes("NaN"),
    text: svg.documentElement.textContent,
    curves: count(".curve[d]"),
    bands: count(".band[d]"),
    cells: count(".cell"),
    runs: count(".run"),
  };
}

function probe_report() {
  press("evaluations");
  return {
    title: document.querySelector("h1").textContent,
    text: document.querySelector("main").textContent,
    charts: Object.fromEntries(all_of("a.save").map((link) => [link.download, saved_chart(link)])),
    red_pixels: all_of(".gallery canvas").map((canvas) => pixels_of(canvas, "red").length),
  };
}

function lit_words() {
  return all_of(".ribbon button").flatMap((block, index) => (block.classList.contains("lit") ? [index] : []));
}

/**
 * @param {string} label
 * @param {number} value
 */
function slide(label, value) {
  const [slider] = all_of(`input[aria-label="${label}"]`);
  slider.value = value;
  slider.dispatchEvent(new Event("input"));
}

function probe_body() {
  const [stage] = all_of(".stage");
  const blocks = all_of(".ribbon button");
  const changes = (/** @type {() => void} */ act, look = () => stage.toDataURL()) => {
    const before = look();
    act();
    return look() !== before;
  };
  const bud = blocks.find((block) => block.ariaLabel.includes("bud"));
  const lit_at_first = pixels_of(stage, "amber").length;
  bud.click();
  const lit = pixels_of(stage, "amber");
  bud.click();

  const red = new Set(pixels_of(stage, "red"));
  const on_bar = lit.filter((pixel) => [-2, 0, 2].every((step) => red.has(pixel + step)));
  const pixel = on_bar[on_bar.length >> 1];
  const { left, top, width } = stage.getBoundingClientRect();
  const scale = width / stage.width;
  const place = {
    clientX: left + (pixel % stage.width) * scale,
    clientY: top + Math.floor(pixel / stage.width) * scale,
  };
  stage.dispatchEvent(new PointerEvent("pointermove", place));
  const words_of_lit_bar = lit_words();
  stage.dispatchEvent(new PointerEvent("pointerleave"));

  slide("Growth", 0);
  const shrank = pixels_of(stage, "red").length < 0.75 * red.size;
  return {
    words: blocks.length,
    muscles: all_of(".muscle").length,
    growth_steps: all_of(".gallery canvas").length,
    lit_at_first,
    lit_by_bud: lit.length,
    words_of_lit_bar,
    shrank,
    recoloured: changes(
      () => press("knockout worth"),
      () => bud.style.background,
    ),
    moved: changes(() => slide("Time", 25)),
    turned: changes(() =>
      stage.dispatchEvent(new PointerEvent("pointermove", { buttons: 1, movementX: 60 })),
    ),
  };
}

function probe_parts() {
  const [parts, steps] = all_of("tbody");
  parts.rows[0].click();
  return { words_of_first_part: lit_words(), steps: steps.rows.length };
}

function probe_pictures() {
  return all_of("img").map((picture) => decodeURIComponent(picture.src).includes("<svg"));
}
