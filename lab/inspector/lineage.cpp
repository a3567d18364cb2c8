#include "lab/inspector/lineage.hpp"

#include <algorithm>
#include <map>

#include "evolution/run_reader.hpp"

namespace fibra {
namespace {

std::vector<WordEdit> edits_between(const Reading& parent, const Reading& child) {
  std::vector<WordEdit> edits;
  for (const auto& [kind, before, after] : align_words(parent, child)) {
    if (kind == WordPair::Kind::Same || kind == WordPair::Kind::Redirected) continue;
    const bool removed = after == no_word;
    if ((removed ? parent.meanings[before] : child.meanings[after]).silent()) continue;
    edits.push_back({kind, before == no_word ? "" : parent.instruction(before),
                     removed ? "" : child.instruction(after),
                     removed ? parent.effect(before) : child.effect(after)});
  }
  return edits;
}

// Each step grows its parent again, so that a long line never holds more than a few creatures at once.
Ancestor describe_step(const Recipe& recipe, const Individual* parent, const Individual& child) {
  const Reading reading(recipe, child.genome);
  Ancestor ancestor{.individual = child, .summary = reading.explanation.summary};
  if (parent == nullptr) return ancestor;
  const Reading earlier(recipe, parent->genome);
  ancestor.gain = child.score - parent->score;
  ancestor.edits = edits_between(earlier, reading);
  for (const PartChange& change : changed_parts(earlier.explanation, reading.explanation)) {
    if (change.kind == PartChange::Kind::Added) ancestor.added_parts.push_back(change.name);
    if (change.kind == PartChange::Kind::Removed) ancestor.removed_parts.push_back(change.name);
  }
  return ancestor;
}

// A champion file names no run, but it may still lie in the champions folder of its own.
std::vector<Individual> line_of(const Subject& subject) {
  if (!subject.run.empty()) return RunReader(subject.run).ancestry(subject.id);
  if (!subject.champion || subject.file.empty()) return {};
  const std::filesystem::path run =
      std::filesystem::weakly_canonical(subject.file).parent_path().parent_path();
  if (!is_run(run)) return {};
  const RunReader reader(run);
  const std::optional<Champion> stored = reader.champion(subject.champion->id);
  return stored && stored->genome == subject.genome ? reader.ancestry(stored->id) : std::vector<Individual>();
}

}  // namespace

std::optional<Lineage> trace_lineage(const Subject& subject, const Progress& progress) {
  const std::vector<Individual> line = line_of(subject);
  if (line.empty()) return {};
  const Reading last(subject.recipe, subject.genome);
  Lineage lineage{last.unit, std::vector<Ancestor>(line.size())};
  do_all(line.size(), "ancestors grown", progress, [&](std::size_t i) {
    lineage.ancestors[i] = describe_step(subject.recipe, i == 0 ? nullptr : &line[i - 1], line[i]);
  });
  std::map<std::string, std::size_t> latest_arrival;
  for (std::size_t i = 0; i < line.size(); ++i) {
    for (const std::string& name : lineage.ancestors[i].added_parts) latest_arrival[name] = i;
  }
  for (const Part& part : last.explanation.parts)
    lineage.parts.push_back({part.name, latest_arrival[part.name]});
  return lineage;
}

}  // namespace fibra
