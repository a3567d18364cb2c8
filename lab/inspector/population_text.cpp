// A lineage and a census, for a terminal.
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

std::string step_text(const Ancestor& ancestor, const std::string& unit) {
  const Individual& who = ancestor.individual;
  std::string text =
      fmt::format("generation {}, id {}: {:.3f} {} ({}){}; {}\n", who.generation, who.id, who.score, unit,
                  who.parent == nobody ? "a founder" : fmt::format("{:+.3f}", ancestor.gain),
                  who.mate == nobody ? "" : fmt::format(", crossed with id {}", who.mate), ancestor.summary);
  for (const auto& [kind, before, after, effect] : ancestor.edits) {
    text += kind == WordPair::Kind::Changed
                ? fmt::format("  ~ {} → {}\n", before, after)
                : fmt::format("  {} {}{} ({})\n", kind == WordPair::Kind::Added ? '+' : '-', before, after,
                              effect);
  }
  if (!ancestor.added_parts.empty()) text += "  gains " + some_of(ancestor.added_parts) + "\n";
  if (!ancestor.removed_parts.empty()) text += "  loses " + some_of(ancestor.removed_parts) + "\n";
  return text;
}

std::string percent(double share) { return fmt::format("{:.3f}%", 100 * share); }

std::string flip_table(const Census& census) {
  Table table(
      {"code", "words changed", "at most", "parts changed", "no part changed", "score before", "score lost"},
      "<>>>>>>");
  for (const FlipEffects& code : census.codes) {
    table.add({code.code, fmt::format("{:.2f} ± {:.2f}", code.words.mean, code.words.error),
               std::to_string(code.most_words),
               fmt::format("{:.1f} ± {:.1f}", code.parts.mean, code.parts.error),
               fmt::format("{:.0f}%", 100 * code.harmless), fmt::format("{:.3f}", code.score),
               to_text(code.cost) + " " + census.unit});
  }
  return fmt::format("One flipped bit: means of {} flips, with standard errors\n{}", census.flips,
                     table.text());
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

std::string to_text(const Census& census) {
  Table lengths({"length", "possible", "expected", "observed", "count"}, ">>>>>");
  const auto add_length = [&](std::string length, std::string possible, const Frequency& row) {
    lengths.add({std::move(length), std::move(possible), percent(row.expected), percent(row.observed),
                 std::to_string(row.count)});
  };
  for (int length = 0; length < census.lengths.size(); ++length) {
    add_length(std::to_string(length), std::to_string(possible_words(length)), census.lengths[length]);
  }
  add_length("longer", "", census.longer);
  Table verbs({"verb", "expected", "observed", "count", "enrichment"}, "<>>>>");
  for (const auto& [name, row] : census.verbs) {
    verbs.add({name, percent(row.expected), percent(row.observed), std::to_string(row.count),
               fmt::format("{:.2f}×", row.observed / row.expected)});
  }
  return fmt::format("{} words in {}\n\n{}\n{}{}", census.words, census.name, lengths.text(), verbs.text(),
                     census.codes.empty() ? "" : '\n' + flip_table(census));
}

}  // namespace fibra
