#include <fmt/ranges.h>

#include <map>

#include "lab/inspector/text.hpp"
#include "lab/table.hpp"

namespace fibra {
namespace {

constexpr std::size_t most_named_parts = 3;

std::string some_of(std::span<const std::string> names) {
  const std::size_t named = std::min(names.size(), most_named_parts);
  return fmt::format("{}{}", fmt::join(names.first(named), ", "),
                     named < names.size() ? fmt::format(" and {} more", names.size() - named) : "");
}

char mark_of(WordPair::Kind kind) {
  return kind == WordPair::Kind::Changed ? '~' : kind == WordPair::Kind::Added ? '+' : '-';
}

std::string step_text(const Ancestor& ancestor, const std::string& unit) {
  const Individual& who = ancestor.individual;
  std::string text =
      fmt::format("generation {}, id {}: {:.3f} {} ({}){}; {}\n", who.generation, who.id, who.score, unit,
                  who.parent == nobody ? "a founder" : fmt::format("{:+.3f}", ancestor.gain),
                  who.mate == nobody ? "" : fmt::format(", crossed with id {}", who.mate), ancestor.summary);
  for (const auto& [kind, before, after, effect] : ancestor.edits) {
    text += kind == WordPair::Kind::Changed
                ? fmt::format("  ~ {} → {}\n", before, after)
                : fmt::format("  {} {}{} ({})\n", mark_of(kind), before, after, effect);
  }
  for (const auto& [kind, verb, count] : ancestor.folded_edits)
    text += fmt::format("  {} {} {} words\n", mark_of(kind), count, verb);
  if (!ancestor.added_parts.empty()) text += "  gains " + some_of(ancestor.added_parts) + "\n";
  if (!ancestor.removed_parts.empty()) text += "  loses " + some_of(ancestor.removed_parts) + "\n";
  return text;
}

}  // namespace

std::string to_text(const Lineage& lineage) {
  std::string text;
  for (const Ancestor& ancestor : lineage.ancestors) text += step_text(ancestor, lineage.unit);
  std::map<std::size_t, std::vector<std::string>> arrivals;
  for (const auto& [name, ancestor] : lineage.parts) arrivals[ancestor].push_back(name);
  Table table({"generation", "id", "parts", "names"}, ">>><");
  for (const auto& [ancestor, names] : arrivals) {
    const Individual& who = lineage.ancestors[ancestor].individual;
    table.add({std::to_string(who.generation), std::to_string(who.id), std::to_string(names.size()),
               some_of(names)});
  }
  return text + "\nWhen its parts appeared\n" + table.text();
}

}  // namespace fibra
