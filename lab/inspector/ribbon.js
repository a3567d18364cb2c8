// @ts-check
// The genome as a ribbon of words, and the card that says what the focus is.
/* global chooser, d3, element, series_colour, short_number, words_of */
/* exported ribbon_card, focus_card, word_text, estimate_text */
"use strict";

const verb_colours = ["#3567c9", "#1f9e77", "#7a5230", "#d2342f", "#e6a100", "#45b8d8", "#a347ba", "#f078a8"];
const idle_grey = "#e6e3dc";
const unclear_grey = "#c4c0b6";
const help_colours = ["#f7c36b", "#8e1238"];
const hinder_colour = "#3d8fc4";

/** @param {Word} word */
function word_text({ verb, value }) {
  return `${verb} ${value}`.trim();
}

/** @param {Estimate} estimate */
function estimate_text({ mean, error }) {
  return `${mean.toFixed(3)} ± ${error.toFixed(3)}`;
}

/** @param {[string, string][]} entries each one's colour and name */
function colour_key(entries) {
  return entries.map(([colour, name]) => {
    const swatch = element("i");
    swatch.style.background = colour;
    return element("span", "", swatch, name);
  });
}

/** @param {Genome} genome */
function by_verb({ verbs, words }) {
  const colour = (/** @type {string} */ verb) =>
    verb_colours[verbs.indexOf(verb)] || series_colour(verbs.indexOf(verb));
  /** @type {[string, string][]} */
  const key = verbs
    .filter((verb) => words.some((word) => word.verb === verb))
    .map((verb) => [colour(verb), `${verb} ${words.filter((word) => word.verb === verb).length}`]);
  key.push([idle_grey, "silent; a pale word is skipped"]);
  /** @type {(word: Word) => string} */
  const paint = ({ verb, status }) =>
    status === "silent" ? idle_grey : d3.interpolateRgb(colour(verb), "#fff")(status === "acted" ? 0 : 0.68);
  return { key, paint };
}

/** @param {Genome} genome */
function by_worth({ words, unit }) {
  const most = d3.max(words.map(({ worth }) => worth.mean));
  const shade = d3.scale.linear().domain([0, most]).range(help_colours).interpolate(d3.interpolateLab);
  /** @type {[string, string][]} */
  const key = [
    [help_colours[1], `worth ${short_number(most || 0)} ${unit}`],
    [help_colours[0], "worth a little"],
    [hinder_colour, "better without"],
    [unclear_grey, "within two standard errors of nothing"],
    [idle_grey, "does not act"],
  ];
  /** @type {(word: Word) => string} */
  const paint = ({ status, worth }) => {
    if (status !== "acted") return idle_grey;
    if (Math.abs(worth.mean) <= 2 * worth.error) return unclear_grey;
    return worth.mean < 0 ? hinder_colour : shade(worth.mean);
  };
  return { key, paint };
}

/** @param {PageFocus} focus */
function ribbon_card(focus) {
  const { genome } = focus;
  const ribbon = element("div", "ribbon");
  const blocks = genome.words.map((word, index) => {
    const block = element("button");
    block.style.width = `${4 + 1.6 * Math.min(word.bits.length, 60)}px`;
    block.setAttribute("aria-label", `word ${index}: ${word_text(word)}`);
    focus.link(block, { word: index });
    return ribbon.appendChild(block);
  });
  focus.follow(() =>
    blocks.forEach(
      (block, index) =>
        (block.className = focus.words.has(index) ? "lit" : index >= focus.grown ? "unread" : ""),
    ),
  );
  const legend = element("div", "key");
  const schemes = genome.score === undefined ? { verb: "verb" } : { verb: "verb", worth: "knockout worth" };
  const choice = chooser("Colour by", schemes, (scheme) => {
    const { key, paint } = scheme === "verb" ? by_verb(genome) : by_worth(genome);
    blocks.forEach((block, index) => (block.style.background = paint(genome.words[index])));
    legend.replaceChildren(...colour_key(key));
  });
  return element("section", "card", element("h3", "", "Words"), ribbon, legend, choice);
}

/**
 * @param {Genome} genome
 * @param {number} index
 */
function about_word({ words, unit }, index) {
  const word = words[index];
  const lines = [
    element("h3", "", `Word ${index}: ${word_text(word)}`),
    element("p", "", element("code", "", word.bits || "(empty)"), ` at bit ${word.offset}`),
    element("p", "", `Effect: ${word.effect}`),
  ];
  if (word.worth && word.status === "acted") {
    lines.push(
      element(
        "p",
        "",
        `Worth ${estimate_text(word.worth)} ${unit}: without it the held-out score is ${word.score_without.toFixed(3)}`,
      ),
    );
  }
  return lines;
}

/**
 * @param {Genome} genome
 * @param {number} index
 */
function about_part({ parts, words, lineage }, index) {
  const part = parts[index];
  const origin =
    (part.word === null ? "Came with the egg" : `Made by word ${part.word}`) +
    (lineage ? `; there since generation ${lineage.parts[index].generation}` : "");
  const lines = words_of(part).map((word) => element("p", "note", `word ${word}: ${words[word].effect}`));
  return [element("h3", "", part.name), element("p", "", part.state), element("p", "", origin), ...lines];
}

/** @param {PageFocus} focus */
function focus_card(focus) {
  const shown = element("section", "card focus");
  shown.setAttribute("aria-live", "polite");
  focus.follow(() => {
    const { word, part } = focus.target;
    if (word !== undefined) shown.replaceChildren(...about_word(focus.genome, word));
    else if (part !== undefined) shown.replaceChildren(...about_part(focus.genome, part));
    else
      shown.replaceChildren(
        element(
          "p",
          "note",
          "Point at a word to see its parts, or at a part to see its words. Click to keep it.",
        ),
      );
  });
  return shown;
}
