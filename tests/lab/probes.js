// @ts-check
// Each probe uses a page as a reader would, and returns what it saw. See browser.hpp.
/* exported hand_over, probe_report */
"use strict";

/** @param {object} findings these replace the page, as JSON that needs no HTML escapes */
function hand_over(findings) {
  const output = document.createElement("output");
  output.textContent = JSON.stringify(findings).replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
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
  all_of("button").find((button) => button.textContent === caption).click();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} colour "#rrggbb"
 * @returns {number[]} the index of each pixel of just that colour
 */
function pixels_of(canvas, colour) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const wanted = parseInt(colour.slice(1), 16);
  const found = [];
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === wanted) found.push(at / 4);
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
    valid: svg.documentElement instanceof SVGSVGElement && count("parsererror") === 0 && !link.href.includes("NaN"),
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
    red_pixels: all_of(".gallery canvas").map((canvas) => pixels_of(canvas, "#d2342f").length),
  };
}
