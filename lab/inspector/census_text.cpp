#include "lab/inspector/text.hpp"
#include "lab/table.hpp"

namespace fibra {
namespace {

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
