// @ts-check
/* global card, element, line_chart, series_colour, table, with_unit */
/* exported lineage_section */
"use strict";

/** @param {Ancestor} ancestor */
function step_changes({ changed_words, folded_words = [], added_parts, removed_parts, summary }) {
  const marks = { changed: "~", added: "+", removed: "−" };
  const lines = [
    ...changed_words.map(
      ({ change, before, after }) => `${marks[change]} ${[before, after].filter(Boolean).join(" → ")}`,
    ),
    ...folded_words.map(({ change, verb, count }) => `${marks[change]} ${count} ${verb} words`),
  ];
  const words = folded_words.reduce((sum, { count }) => sum + count, changed_words.length);
  const parts =
    added_parts.length + removed_parts.length > 0
      ? `; parts +${added_parts.length} −${removed_parts.length}`
      : "";
  return element(
    "details",
    "",
    element("summary", "", `${words} ${words === 1 ? "word" : "words"}${parts}`),
    ...lines.map((line) => element("div", "", element("code", "", line))),
    element("p", "note", summary),
  );
}

/** @param {Lineage} lineage */
function lineage_section({ ancestors, unit }) {
  const chart = line_chart({
    title: "Ancestors",
    x_label: "generation of birth",
    y_label: with_unit("score", unit),
    series: [
      {
        name: "on its selection trials",
        colour: series_colour(0),
        points: ancestors.map((one) => [one.generation, one.score]),
        steps: true,
      },
    ],
    note: "Selection trials are few, so a small gain or loss may be luck.",
  });
  const rows = ancestors.map((ancestor, i) => [
    String(ancestor.generation),
    String(ancestor.id),
    ancestor.score.toFixed(3),
    i === 0
      ? ""
      : element(
          "span",
          ancestor.gain < 0 ? "bad" : "good",
          (ancestor.gain < 0 ? "" : "+") + ancestor.gain.toFixed(3),
        ),
    i === 0 ? "a founder" : step_changes(ancestor),
  ]);
  return element(
    "div",
    "columns",
    chart,
    card("Steps, newest first", table(["generation", "id", "score", "gain", "changes"], rows.reverse())),
  );
}
