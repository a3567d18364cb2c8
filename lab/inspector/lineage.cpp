#include "lab/inspector/lineage.hpp"

#include <algorithm>
#include <map>

#include "evolution/run_reader.hpp"

namespace fibra {
namespace {

constexpr int most_unfolded_edits = 6;
// A creature is grown once for both steps that it is in, unless it ends a stretch.
constexpr std::size_t ancestors_per_stretch = 16;

void add_edits(Ancestor& ancestor, const Reading& parent, const Reading& child, Edits edits) {
  const auto group_of = [&](const WordPair& pair) {
    const Meaning& meaning =
        pair.after == no_word ? parent.meanings[pair.before] : child.meanings[pair.after];
    return std::pair(pair.kind, meaning.verb);
  };
  std::vector<WordPair> pairs = align_spellings(parent, child);
  std::erase_if(pairs, [&](const WordPair& pair) {
    return pair.kind == WordPair::Kind::Same || group_of(pair).second == Meaning::none;
  });
  std::map<std::pair<WordPair::Kind, int>, int> folded;
  for (const WordPair& pair : pairs) ++folded[group_of(pair)];
  std::erase_if(folded, [&](const auto& group) {
    return edits == Edits::Every || group.second <= most_unfolded_edits;
  });

  for (const auto& [group, count] : folded)
    ancestor.folded_edits.push_back({group.first, child.lexicon.verbs()[group.second].name, count});
  for (const WordPair& pair : pairs) {
    if (folded.contains(group_of(pair))) continue;
    const auto& [kind, before, after] = pair;
    ancestor.edits.push_back({kind, before == no_word ? "" : parent.instruction(before),
                              after == no_word ? "" : child.instruction(after),
                              after == no_word ? parent.effect(before) : child.effect(after)});
  }
}

void add_part_changes(Ancestor& ancestor, const Reading& parent, const Reading& child) {
  for (const PartChange& change : changed_parts(parent.explanation, child.explanation)) {
    if (change.kind == PartChange::Kind::Added) ancestor.added_parts.push_back(change.name);
    if (change.kind == PartChange::Kind::Removed) ancestor.removed_parts.push_back(change.name);
  }
}

// The ancestors from `first` to before `end`.
void describe_stretch(const Recipe& recipe, std::span<Ancestor> line, std::size_t first, std::size_t end,
                      Edits edits) {
  std::optional<Reading> parent;
  if (first > 0) parent.emplace(recipe, line[first - 1].individual.genome);
  for (std::size_t i = first; i < end; ++i) {
    Ancestor& ancestor = line[i];
    Reading child(recipe, ancestor.individual.genome);
    ancestor.summary = child.explanation.summary;
    if (parent) {
      ancestor.gain = ancestor.individual.score - line[i - 1].individual.score;
      add_edits(ancestor, *parent, child, edits);
      add_part_changes(ancestor, *parent, child);
    }
    parent = std::move(child);
  }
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

std::optional<Lineage> trace_lineage(const Subject& subject, Edits edits, const Progress& progress) {
  std::vector<Individual> line = line_of(subject);
  if (line.empty()) return {};
  const Reading last(subject.recipe, subject.genome);
  Lineage lineage{last.unit};
  for (Individual& individual : line) lineage.ancestors.push_back({std::move(individual)});
  do_all((line.size() - 1) / ancestors_per_stretch + 1, "stretches of the line grown", progress,
         [&](std::size_t i) {
           const std::size_t first = i * ancestors_per_stretch;
           describe_stretch(subject.recipe, lineage.ancestors, first,
                            std::min(first + ancestors_per_stretch, line.size()), edits);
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
