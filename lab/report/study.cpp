#include "lab/report/study.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <set>

#include "lab/sweep/manifest.hpp"

namespace fibra {
namespace fs = std::filesystem;
namespace {

std::vector<fs::path> runs_in(const fs::path& folder) {
  if (is_run(folder)) return {folder.has_filename() ? folder : folder.parent_path()};
  std::vector<fs::path> runs;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    // A hidden folder is the draft of a run that is being made.
    if (!entry.path().filename().string().starts_with('.') && is_run(entry)) runs.push_back(entry);
  }
  if (runs.empty()) {
    refuse("{}: {}; name a folder made by evolve or sweep", folder.string(),
           error ? error.message() : "no run is in this folder");
  }
  std::ranges::sort(
      runs, [](const fs::path& a, const fs::path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
  return runs;
}

StudiedRun read_run(const fs::path& folder) {
  const RunReader reader(folder);
  const Experiment& experiment = reader.experiment();
  return {folder, experiment.seed.value(), make_species(experiment.recipe)->unit(),
          conditions_of(experiment.recipe), reader.history()};
}

void note_varied(Study& study, const std::string& key) {
  if (std::ranges::count(study.varied, key) == 0) study.varied.push_back(key);
}

// Quoted as RFC 4180 says. An apostrophe keeps a spreadsheet from running a user's text as a formula.
std::string csv_field(std::string text) {
  char* end = nullptr;
  std::strtod(text.c_str(), &end);
  if (*end != '\0' && text.find_first_of("=+-@\t\r") == 0) text.insert(0, 1, '\'');
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string csv_fields(const GenerationRow& row) {
  const std::string best =
      row.best.id == nobody ? ",," : fmt::format("{},{},{}", row.best.id, row.best.score, row.best.held_out);
  return fmt::format("{},{},{},{:.3f},{:.3f},{},{},{},{},{}", row.generation, row.evaluations, row.failures,
                     row.cpu_seconds, row.seconds, best, row.top_score, row.median_score, row.survivors,
                     row.mean_genome_bits);
}

}  // namespace

std::string StudiedRun::condition(const std::string& key) const {
  const auto found = conditions.find(key);
  return found == conditions.end() ? "" : found->second;
}

Study load_study(std::span<const std::string> paths) {
  Study study;
  std::set<fs::path> seen;
  for (const fs::path path : paths) {
    // A shell's DIR/* names the manifest along with the runs.
    const fs::path folder =
        path.filename() == sweep_manifest_name ? (fs::path(".") / path).parent_path() : path;
    for (const fs::path& run : runs_in(folder)) {
      if (seen.insert(fs::canonical(run)).second) study.runs.push_back(read_run(run));
    }
    for (const std::string& key : swept_keys(folder)) note_varied(study, key);
  }
  std::set<std::string> keys;
  for (const StudiedRun& run : study.runs) {
    for (const auto& [key, value] : run.conditions) keys.insert(key);
  }
  for (const std::string& key : keys) {
    const auto differs = [&](const StudiedRun& run) {
      return run.condition(key) != study.runs[0].condition(key);
    };
    if (std::ranges::any_of(study.runs, differs)) note_varied(study, key);
  }
  return study;
}

Study load_run(const fs::path& run) { return {{read_run(run)}}; }

std::string to_csv(const Study& study) {
  std::string csv = "run,seed,";
  for (const std::string& key : study.varied) csv += csv_field(key) + ",";
  csv +=
      "generation,evaluations,failures,cpu_seconds,seconds,best_id,best_score,held_out,top_score,"
      "median_score,survivors,mean_genome_bits\n";
  for (const StudiedRun& run : study.runs) {
    std::string lead = fmt::format("{},{},", csv_field(run.folder.string()), run.seed);
    for (const std::string& key : study.varied) lead += csv_field(run.condition(key)) + ",";
    for (const GenerationRow& row : run.history) csv += lead + csv_fields(row) + "\n";
  }
  return csv;
}

}  // namespace fibra
