// @ts-check
/* global PageFocus, Stage, card, element, focus_card, growth_gallery, lineage_section, page_data, phase_wheel */
/* global ribbon_card, short_number, svg_picture, table, tiles, with_unit, word_text, words_of, estimate_text */
"use strict";

/**
 * A table whose rows set and follow the focus.
 * @param {PageFocus} focus
 * @param {string[]} headings
 * @param {{target: Target, cells: string[]}[]} rows
 */
function linked_table(focus, headings, rows) {
  const made = table(
    headings,
    rows.map(({ cells }) => cells),
  );
  made.className = "linked";
  const lines = [...made.tBodies[0].rows];
  lines.forEach((line, i) => focus.link(line, rows[i].target));
  focus.follow(() =>
    rows.forEach(({ target }, i) =>
      lines[i].classList.toggle("lit", focus.words.has(target.word) || focus.parts.has(target.part)),
    ),
  );
  return made;
}

/** @param {PageFocus} focus */
function part_card(focus) {
  const rows = focus.genome.parts.map((part, i) => ({
    target: { part: i },
    cells: [part.name, part.state, words_of(part).join(" ")],
  }));
  return card("Parts", linked_table(focus, ["part", "state", "words"], rows));
}

/** @param {PageFocus} focus */
function worth_card(focus) {
  const { words, unit } = focus.genome;
  const acting = [...words.keys()].filter((i) => words[i].status === "acted");
  acting.sort((a, b) => words[b].worth.mean - words[a].worth.mean);
  const rows = acting.map((i) => ({
    target: { word: i },
    cells: [String(i), word_text(words[i]), estimate_text(words[i].worth)],
  }));
  const note = "The held-out score that is lost without the word, with its standard error.";
  return card(
    "What each word is worth",
    linked_table(focus, ["word", "instruction", with_unit("worth", unit)], rows),
    note,
  );
}

/** @param {string} svg */
function plan_card(svg) {
  return element("section", "card", element("h3", "", "Its first held-out trial"), svg_picture(svg));
}

/** @param {Genome} genome */
function genome_tiles({ bits, words, parts, score, score_error, unit, measures = [] }) {
  /** @type {[string, string][]} */
  const figures = [
    ["Bits", short_number(bits.length)],
    ["Words that act", `${words.filter(({ status }) => status === "acted").length} of ${words.length}`],
    ["Parts", short_number(parts.length)],
  ];
  if (score !== undefined)
    figures.unshift([with_unit("Held-out score", unit), estimate_text({ mean: score, error: score_error })]);
  const terms = measures.map(
    (measure) => `${measure.name.replace(/_/g, " ")} ${short_number(measure.value)} ${measure.unit}`,
  );
  return element("div", "", tiles(figures), element("p", "note", terms.join(" · ")));
}

/** @param {Genome} genome */
function show_genome(genome) {
  const focus = new PageFocus(genome);
  const words = element("div", "stack", ribbon_card(focus), focus_card(focus));
  const main = document.querySelector("main");
  main.append(element("p", "lead", genome.summary), genome_tiles(genome));
  const worth = genome.score === undefined ? "" : worth_card(focus);
  if (genome.figure) {
    const wheel = phase_wheel(focus);
    main.append(
      element("div", "columns", new Stage(focus, wheel.set_time).card, words),
      element("div", "columns", wheel.figure, worth || part_card(focus)),
      element("h2", "", "Growth"),
      growth_gallery(focus),
      element(
        "p",
        "note",
        "Each step lights the parts that its word made, where they lie in the settled body.",
      ),
      worth && element("div", "columns", part_card(focus)),
    );
  } else {
    const plan = genome.plan_view ? plan_card(genome.plan_view) : "";
    main.append(
      element("div", "columns", plan || part_card(focus), words),
      element("div", "columns", plan && part_card(focus), worth),
    );
  }
  if (genome.lineage) main.append(element("h2", "", "Lineage"), lineage_section(genome.lineage));
}

show_genome(page_data());
