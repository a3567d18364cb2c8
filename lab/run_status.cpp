#include "lab/run_status.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "lab/audit/audit.hpp"
#include "lab/table.hpp"

namespace fibra {
namespace {

using Json = nlohmann::ordered_json;

std::string survivors_table(std::vector<Individual> survivors, const Axes& axes) {
  std::ranges::stable_sort(survivors, std::greater(), &Individual::score);
  Table table({"survivor", "score", "trials", "born", axes[0].name, axes[1].name}, ">>>>>>");
  for (const Individual& survivor : survivors) {
    table.add({std::to_string(survivor.id), fmt::format("{:.3f}", survivor.score),
               std::to_string(survivor.trials), std::to_string(survivor.generation),
               fmt::format("{:.3g}", survivor.coordinates[0]),
               fmt::format("{:.3g}", survivor.coordinates[1])});
  }
  return '\n' + table.text();
}

}  // namespace

Json status_json(const std::filesystem::path& run) {
  const RunReader reader(run);
  const RunStatus status = reader.status();
  const GenerationRow row = status.latest.value_or(GenerationRow());
  Json survivors = Json::array();
  for (const Individual& survivor : status.survivors) {
    survivors.push_back({{"id", survivor.id},
                         {"score", survivor.score},
                         {"bars", survivor.bars},
                         {"trials", survivor.trials},
                         {"generation", survivor.generation},
                         {"coordinates", survivor.coordinates}});
  }
  const Json best{{"id", row.best.id},
                  {"score", row.best.score},
                  {"held_out", row.best.held_out},
                  {"generation", row.best.generation}};
  const std::optional<Audit> audited = stored_audit(reader, row.best.id);
  return {{"run", run.string()},
          {"experiment", reader.experiment().name},
          {"seed", reader.experiment().seed.value()},
          {"running", reader.running()},
          {"generation", row.generation},
          {"evaluations", row.evaluations},
          {"failures", row.failures},
          {"seconds", row.seconds},
          {"cpu_seconds", row.cpu_seconds},
          {"unit", make_species(reader.experiment().recipe)->unit()},
          {"best", row.best.id == nobody ? Json() : best},
          {"audit", audited ? to_json(*audited) : Json()},
          {"survivors", survivors},
          {"work",
           {{"judge_bar_seconds", row.work.judge_bar_seconds},
            {"screen_bar_seconds", row.work.screen_bar_seconds}}},
          {"physics", reader.physics()},
          {"digest", Digest(row.digest).hex()}};
}

std::string status_text(const std::filesystem::path& run, bool with_survivors) {
  const RunReader reader(run);
  const RunStatus status = reader.status();
  const std::unique_ptr<Species> species = make_species(reader.experiment().recipe);
  std::string text = fmt::format("{}: {}, seed {}, {}\n", run.string(), reader.experiment().name,
                                 reader.experiment().seed.value(), reader.running() ? "running" : "stopped");
  if (!status.latest) return text + "  The founders are not judged yet.\n";
  const GenerationRow& row = *status.latest;
  text += fmt::format("  generation  {} after {} ({} of CPU); {} genomes judged, {} of them failed\n",
                      row.generation, duration_text(row.seconds), duration_text(row.cpu_seconds),
                      row.evaluations, row.failures);
  if (row.best.id != nobody) {
    text += fmt::format(
        "  best        {:.3f} {} held out ({:.3f} on the record trials); creature {}, born in generation "
        "{}\n",
        row.best.held_out, species->unit(), row.best.score, row.best.id, row.best.generation);
    const std::optional<Audit> audited = stored_audit(reader, row.best.id);
    text += fmt::format("  audit       {}\n", audited ? verdict(*audited) : "not done yet");
  }
  text += fmt::format("  survivors   {}, with a median of {:.3f} {}\n  digest      {}\n", row.survivors,
                      row.median_score, species->unit(), Digest(row.digest).hex());
  return with_survivors && row.survivors > 0 ? text + survivors_table(status.survivors, species->axes())
                                             : text;
}

}  // namespace fibra
