// @ts-check
/* global comparison_section, element, page_data, run_section, short_number */
"use strict";

/**
 * One run at a time, chosen from a list. It opens on the run with the highest score.
 * @param {Group[]} groups
 */
function run_browser(groups) {
  const runs = groups.flatMap((group) => group.runs.map((run, i) => ({ run, value: group.values[i] })));
  const list = element("select");
  list.setAttribute("aria-label", "Run");
  for (const { run, value } of runs)
    list.append(element("option", "", `${run.folder}: ${short_number(value)} ${run.unit}`));
  list.selectedIndex = runs.reduce((best, { value }, i) => (value > runs[best].value ? i : best), 0);
  const shown = element("div");
  const show = () => shown.replaceChildren(run_section(runs[list.selectedIndex].run));
  list.addEventListener("change", show);
  show();
  return element("div", "", element("h2", "", "Each run"), element("p", "", list), shown);
}

/** @param {StudyData} study */
function show_report(study) {
  const { groups, cautions } = study;
  const main = document.querySelector("main");
  main.append(...cautions.map((caution) => element("p", "caution", caution)));
  if (groups.length === 1 && groups[0].runs.length === 1) {
    main.append(run_section(groups[0].runs[0]));
  } else {
    main.append(comparison_section(study), run_browser(groups));
  }
}

show_report(page_data());
