// The report's data. Its shape is declared in report.d.ts, and report.js draws it.
#include "lab/report/report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "lab/audit/audit.hpp"
#include "lab/page/page.hpp"
#include "lab/report/curves.hpp"
#include "lab/scene/plan_view.hpp"

namespace fibra {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t rows_of_one_run = 1000;
constexpr std::size_t rows_of_several_runs = 150;
// A larger study shows only each run's last record holder, which keeps the page to a few megabytes.
constexpr std::size_t most_runs_with_all_records = 50;

Json history_json(const std::vector<GenerationRow>& rows) {
  Json columns;
  const auto add = [&](const Quantity& quantity) {
    Json& column = columns[std::string(quantity.name)] = Json::array();
    for (const GenerationRow& row : rows) column.push_back(for_page(quantity.of(row)));
  };
  std::ranges::for_each(efforts, add);
  std::ranges::for_each(outcomes, add);
  return columns;
}

// A cell may hold several survivors; the best stands for them.
Json archive_json(const Axes& axes, const std::vector<Individual>& survivors) {
  std::map<std::pair<int, int>, const Individual*> cells;
  for (const Individual& survivor : survivors) {
    const Individual*& best =
        cells[{axes[0].cell_of(survivor.coordinates[0]), axes[1].cell_of(survivor.coordinates[1])}];
    if (best == nullptr || survivor.score > best->score) best = &survivor;
  }
  Json archive{{"axes", Json::array()}, {"cells", Json::array()}};
  for (const Axis& axis : axes) {
    archive["axes"].push_back({{"name", axis.name},
                               {"unit", axis.unit},
                               {"low", axis.low},
                               {"high", axis.high},
                               {"cells", axis.cells}});
  }
  for (const auto& [cell, best] : cells) {
    archive["cells"].push_back(
        {{"x", cell.first}, {"y", cell.second}, {"id", best->id}, {"score", for_page(best->score)}});
  }
  return archive;
}

// A plan view costs a trial and tens of kilobytes, so it is optional.
Json record_json(const Record& record, const Champion& champion, const Species& species,
                 bool with_plan_view) {
  Json json{{"id", record.id},
            {"generation", record.generation},
            {"score", for_page(record.score)},
            {"held_out", for_page(record.held_out)},
            {"bits", champion.genome.size()},
            {"figure", figure_json(champion.form)}};
  if (!json["figure"].is_null()) return json;
  const std::unique_ptr<Creature> creature = species.grow(champion.genome);
  json["summary"] = creature->explain().summary;
  if (with_plan_view) json["plan_view"] = plan_view_svg(*creature);
  return json;
}

Json run_json(const StudiedRun& run, std::size_t study_size) {
  const RunReader reader(run.folder);
  const auto species = make_species(reader.experiment().recipe);
  std::vector<Record> records = reader.records();
  // A live run may have moved on since its history was read.
  std::erase_if(records,
                [&](const Record& record) { return record.generation > run.history.back().generation; });
  if (study_size > most_runs_with_all_records && !records.empty()) records = {records.back()};
  Json holders = Json::array();
  for (const Record& record : records) {
    holders.push_back(record_json(record, reader.champion(record.id).value(), *species,
                                  study_size == 1 || &record == &records.back()));
  }
  const std::optional<Audit> audit = stored_audit(reader, run.history.back().best.id);
  return {{"folder", run.folder.string()},
          {"argument", shell_word(run.folder.string())},
          {"seed", std::to_string(run.seed)},
          {"unit", run.unit},
          {"running", reader.running()},
          {"digest", Digest(run.history.back().digest).hex()},
          {"conditions", run.conditions},
          {"history",
           history_json(thinned(run.history, study_size == 1 ? rows_of_one_run : rows_of_several_runs))},
          {"archive", archive_json(species->axes(), reader.status().survivors)},
          {"records", holders},
          {"audit", audit ? to_json(*audit) : Json()}};
}

Json curves_json(const Study& study, const Group& group) {
  Json curves;
  for (const Quantity& effort : efforts) {
    for (const Quantity& outcome : outcomes) {
      Json& points = curves[std::string(effort.name)][std::string(outcome.name)] = Json::array();
      for (const auto& [spent, band] : median_curve(study, group, effort, outcome)) {
        points.push_back({for_page(spent), for_page(band.median), for_page(band.low), for_page(band.high)});
      }
    }
  }
  return curves;
}

}  // namespace

Json to_json(const Comparison& comparison) {
  Json json{{"keys", comparison.keys},
            {"groups", Json::array()},
            {"tests", Json::array()},
            {"cautions", comparison.cautions}};
  for (const Group& group : comparison.groups) {
    json["groups"].push_back({{"name", group.name},
                              {"unit", group.unit},
                              {"values", group.values},
                              {"median", group.held_out.median},
                              {"low", group.held_out.low},
                              {"high", group.held_out.high},
                              {"generations", group.generations},
                              {"cpu_seconds", group.cpu_seconds}});
  }
  for (const auto& [first, second, test, adjusted_p] : comparison.tests) {
    json["tests"].push_back({{"first", comparison.groups[first].name},
                             {"second", comparison.groups[second].name},
                             {"u", test.u},
                             {"p", test.p},
                             {"exact", test.exact},
                             {"adjusted_p", adjusted_p},
                             {"a", test.a}});
  }
  return json;
}

std::string report_page(const Study& study, const Comparison& comparison) {
  if (comparison.groups.empty()) {
    refuse("{}: no generation is stored yet; let it run, and try again", study.runs.at(0).folder.string());
  }
  Json data = to_json(comparison);
  const bool several = study.runs.size() > 1;
  for (std::size_t i = 0; i < comparison.groups.size(); ++i) {
    Json& group = data["groups"][i];
    group["curves"] = several ? curves_json(study, comparison.groups[i]) : Json::object();
    for (const std::size_t run : comparison.groups[i].runs)
      group["runs"].push_back(run_json(study.runs[run], study.runs.size()));
  }
  const std::string title =
      several ? fmt::format("{} runs compared", study.runs.size()) : study.runs[0].folder.string();
  return html_page("Report", title, data, {"run_section.js", "comparison_section.js", "report.js"});
}

}  // namespace fibra
