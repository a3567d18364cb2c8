// @ts-check
// The part of a report that compares groups of runs.
/* global card, charts_over_effort, dot_plot, element, line_chart, series_colour, short_number, table, with_unit */
/* exported comparison_section */
"use strict";

/** @param {StudyData} study */
function group_table({ keys, groups }) {
  const rows = groups.map(({ name, unit, runs, median, low, high, generations, cpu_seconds }, i) => {
    const swatch = element("span", "", "● ");
    swatch.style.color = series_colour(i);
    const audits = runs.filter(({ audit }) => audit);
    return [
      element("span", "", swatch, name),
      String(runs.length),
      element("strong", "", `${short_number(median)} ${unit}`),
      `${short_number(low)} to ${short_number(high)}`,
      `${audits.filter(({ audit }) => audit.passed).length} of ${audits.length}`,
      short_number(generations),
      short_number(cpu_seconds),
    ];
  });
  const headings = [
    keys.join(", "),
    "runs",
    "median held-out",
    "95% interval",
    "audits passed",
    "generations",
    "CPU seconds",
  ];
  const note =
    "Each run gives one value: the held-out score of its last best. Generations and CPU seconds are medians.";
  return card("Groups", table(headings, rows), note);
}

/** @param {PairTest[]} tests */
function test_table(tests) {
  const p_text = (/** @type {number} */ p) => (p < 0.001 ? p.toExponential(1) : p.toPrecision(2));
  const rows = tests.map(({ first, second, u, p, exact, adjusted_p, a }) => [
    first,
    second,
    String(u),
    (exact ? "" : "≈ ") + p_text(p),
    element(adjusted_p < 0.05 ? "strong" : "span", "", p_text(adjusted_p)),
    a.toFixed(2),
  ]);
  const note =
    "Two-sided Wilcoxon rank-sum tests. Holm's p allows for their number, and is bold below 0.05. " +
    "The effect size A is the chance that a run of the first group beats a run of the second.";
  return card("Tests", table(["first", "second", "U", "p", "p (Holm)", "A"], rows), note);
}

/** @param {StudyData} study */
function comparison_section(study) {
  const { groups, tests } = study;
  const score = with_unit("score", [...new Set(groups.map(({ unit }) => unit))].join(" or "));
  const dots = dot_plot({
    title: "Final held-out score",
    x_label: score,
    rows: groups.map((group, i) => ({ ...group, colour: series_colour(i) })),
    note: "A dot is a run. The bar is the median, and the box its 95% bootstrap interval.",
  });
  const outcomes = [
    ["held_out", "Held-out score", score],
    ["best_score", "Best score, on the record trials", score],
    ["median_score", "Median survivor's score", score],
    ["mean_genome_bits", "Survivors' genome length", "bits"],
  ];
  /** @type {(effort: string, x_label: string) => Node[]} */
  const draw = (effort, x_label) =>
    outcomes.map(([outcome, title, y_label]) =>
      line_chart({
        title,
        x_label,
        y_label,
        series: groups.map((group, i) => ({
          name: group.name,
          colour: series_colour(i),
          points: group.curves[effort][outcome],
        })),
        note: "Medians of the runs with 95% bootstrap bands, as far as a group's shortest run goes.",
      }),
    );
  const equal_generations = groups.every(({ generations }) => generations === groups[0].generations);
  const curves = charts_over_effort(draw, equal_generations ? "generation" : "cpu_seconds");
  const verdicts = element("div", "columns", dots, tests.length > 0 ? test_table(tests) : "");
  return element("div", "", group_table(study), verdicts, element("h2", "", "Progress"), curves);
}
