#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "lab/inspector/instruction.hpp"
#include "lab/inspector/text.hpp"
#include "lab/table.hpp"

namespace fibra {
namespace {

constexpr std::size_t line_width = 100;
constexpr std::size_t most_listed_changes = 12;

// Select Graphic Rendition codes: faint, and six colours that suit light and dark terminals.
constexpr std::string_view faint = "2";
constexpr std::array<std::string_view, 6> verb_colours{"34", "32", "36", "31", "35", "33"};

class Writer {
 public:
  Writer(const Inspection& inspection, TextStyle style)
      : inspection_(inspection), reading_(inspection.reading), style_(style) {}

  [[nodiscard]] std::string text() const {
    std::string text = heading();
    const bool contrasts = inspection_.flipped || inspection_.against;
    if (!contrasts || inspection_.knockout) text += '\n' + marked_bits() + '\n' + word_table();
    if (style_.parts) text += '\n' + part_table();
    if (inspection_.flipped) text += '\n' + contrast_text(*inspection_.flipped, false);
    if (inspection_.against) text += '\n' + contrast_text(*inspection_.against, true);
    if (!contrasts) text += "\nIt grows: " + reading_.explanation.summary + "\n";
    if (inspection_.knockout) text += knockout_summary(*inspection_.knockout);
    return inspection_.minimised ? text + minimised_text(inspection_) + "\n" : text;
  }

 private:
  [[nodiscard]] std::string painted(std::string_view text, std::string_view code) const {
    return style_.colour && !text.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
  }

  [[nodiscard]] std::string painted(std::string_view text, const Reading& reading, std::size_t word) const {
    if (!reading.acts(word)) return painted(text, faint);
    const std::size_t verb = reading.meanings[word].verb;
    return painted(text, fmt::format("{}{}", verb < verb_colours.size() ? "" : "1;",
                                     verb_colours.at(verb % verb_colours.size())));
  }

  [[nodiscard]] std::string spelling(const Reading& reading, std::size_t word) const {
    const Bits& bits = reading.sentence.words[word];
    return painted(bits.empty() ? "-" : bits.text(), reading, word);
  }

  [[nodiscard]] std::string heading() const {
    const auto count = [&](WordEffect::Kind kind) {
      return std::ranges::count(reading_.explanation.words, kind, &WordEffect::kind);
    };
    return fmt::format("{}: {} bits in {} words ({} acting, {} skipped, {} silent)\n",
                       excerpt(inspection_.subject.name), reading_.genome.size(), reading_.size(),
                       count(WordEffect::Kind::Acted), count(WordEffect::Kind::Skipped),
                       count(WordEffect::Kind::Silent));
  }

  // Lines break between words, and each starts with its offset.
  [[nodiscard]] std::string marked_bits() const {
    std::string text;
    std::size_t used = line_width;
    for (std::size_t word = 0; word < reading_.size(); ++word) {
      const Bits& bits = reading_.sentence.words[word];
      const std::size_t zeros =
          std::min<std::size_t>(2, reading_.genome.size() - reading_.offsets[word] - bits.size());
      if (used + bits.size() >= line_width) {
        if (word > 0) text += '\n';
        text += painted(fmt::format("{:>7}  ", reading_.offsets[word]), faint);
        used = 9;
      }
      text += painted(bits.text(), reading_, word) + painted(std::array{"", "[0", "[00]"}.at(zeros), faint);
      used += bits.size() + 4;
    }
    return text + "\n";
  }

  [[nodiscard]] std::string word_table() const {
    const std::optional<Knockout>& knockout = inspection_.knockout;
    Table table = knockout ? Table({"word", "offset", "bits", "verb", "value", "without", "worth", "effect"},
                                   ">><<<>><")
                           : Table({"word", "offset", "bits", "verb", "value", "effect"}, ">><<<<");
    for (std::size_t word = 0; word < reading_.size(); ++word) {
      const Meaning& meaning = reading_.meanings[word];
      const bool acts = reading_.acts(word);
      std::vector<std::string> row{std::to_string(word), std::to_string(reading_.offsets[word]),
                                   spelling(reading_, word),
                                   painted(reading_.lexicon.verb_name(meaning), reading_, word),
                                   arguments_text(reading_.lexicon, meaning)};
      if (knockout) {
        row.push_back(acts ? fmt::format("{:.3f}", knockout->words[word].score_without) : "");
        row.push_back(acts ? to_text(knockout->words[word].worth) : "");
      }
      row.push_back(acts ? reading_.effect(word)
                         : painted(meaning.silent() ? "" : reading_.effect(word), faint));
      table.add(std::move(row));
    }
    return table.text();
  }

  [[nodiscard]] std::string part_table() const {
    Table table({"part", "made by", "shaped by", "state"}, "<<<<");
    for (const Part& part : reading_.explanation.parts) {
      table.add({part.name, part.word == from_egg ? "the egg" : fmt::format("word {}", part.word),
                 fmt::format("{}", fmt::join(part.shaped_by, " ")), part.state});
    }
    return table.text();
  }

  [[nodiscard]] std::string knockout_summary(const Knockout& knockout) const {
    const auto count = [&](double sign) {
      return std::ranges::count_if(knockout.words, [&](const WordWorth& word) {
        return sign * word.worth.mean > 2 * word.worth.error;
      });
    };
    return fmt::format(
        "Held-out score: {} {}. By more than two standard errors, {} words help and {} hinder.\n",
        to_text(estimate(knockout.whole.scores)), reading_.unit, count(1), count(-1));
  }

  // A word that differs takes a line for each side, as in a diff.
  [[nodiscard]] std::string alignment_table(const Contrast& contrast, bool with_same) const {
    Table table({"", "word", "offset", "other", "offset", "bits", "instruction", "effect"}, "<>>>><<<");
    const auto add = [&](std::string mark, int before, int after) {
      const Reading& reading = after == no_word ? reading_ : contrast.other;
      const int word = after == no_word ? before : after;
      const auto number = [](int index) { return index == no_word ? "" : std::to_string(index); };
      const auto offset = [](const Reading& of, int index) {
        return index == no_word ? "" : std::to_string(of.offsets[index]);
      };
      table.add({std::move(mark), number(before), offset(reading_, before), number(after),
                 offset(contrast.other, after), spelling(reading, word), reading.instruction(word),
                 reading.meanings[word].silent() ? "" : reading.effect(word)});
    };
    for (const auto& [kind, before, after] : contrast.words) {
      if (kind == WordPair::Kind::Same || kind == WordPair::Kind::Redirected) {
        if (with_same) add(kind == WordPair::Kind::Same ? "" : ">", before, after);
        continue;
      }
      if (before != no_word) add(painted("-", "1;31"), before, no_word);
      if (after != no_word) add(painted("+", "1;32"), no_word, after);
    }
    return table.text();
  }

  [[nodiscard]] std::string part_changes(const std::vector<PartChange>& changes) const {
    const auto count = [&](PartChange::Kind kind) {
      return std::ranges::count(changes, kind, &PartChange::kind);
    };
    std::string text =
        fmt::format("Parts: {} changed, {} removed, {} added\n", count(PartChange::Kind::Changed),
                    count(PartChange::Kind::Removed), count(PartChange::Kind::Added));
    const std::size_t listed = style_.parts ? changes.size() : std::min(changes.size(), most_listed_changes);
    for (const auto& [kind, name, before, after] : std::span(changes).first(listed)) {
      if (kind != PartChange::Kind::Added)
        text += fmt::format("{} {}: {}\n", painted("-", "1;31"), name, before);
      if (kind != PartChange::Kind::Removed)
        text += fmt::format("{} {}: {}\n", painted("+", "1;32"), name, after);
    }
    return listed == changes.size()
               ? text
               : text + fmt::format("and {} more; --parts lists them all\n", changes.size() - listed);
  }

  [[nodiscard]] std::string contrast_text(const Contrast& contrast, bool with_same) const {
    const auto count = [&](WordPair::Kind kind) {
      return std::ranges::count(contrast.words, kind, &WordPair::kind);
    };
    const std::string words =
        fmt::format("Words: {} changed, {} removed, {} added; {} others now act differently\n",
                    count(WordPair::Kind::Changed), count(WordPair::Kind::Removed),
                    count(WordPair::Kind::Added), count(WordPair::Kind::Redirected));
    Table scores({"", "held-out score", "it grows"}, "<<<");
    scores.add({"before", to_text(estimate(contrast.before.scores)) + " " + reading_.unit,
                reading_.explanation.summary});
    scores.add({"after", to_text(estimate(contrast.after.scores)) + " " + contrast.other.unit,
                contrast.other.explanation.summary});
    if (reading_.unit == contrast.other.unit)
      scores.add({"change", to_text(gain(contrast.before, contrast.after))});
    return fmt::format("Against {}:\n{}\n{}{}\n{}", excerpt(contrast.name),
                       alignment_table(contrast, with_same), words, part_changes(contrast.parts),
                       scores.text());
  }

  const Inspection& inspection_;
  const Reading& reading_;
  TextStyle style_;
};

}  // namespace

std::string minimised_text(const Inspection& inspection) {
  const auto& [bits, words, before, after] = inspection.minimised.value();
  return fmt::format(
      "Minimised from {} words to {}, and from {} bits to {}. Held-out score: {} before, {} {} after.", words,
      inspection.reading.size(), bits, inspection.reading.genome.size(), to_text(estimate(before.scores)),
      to_text(estimate(after.scores)), inspection.reading.unit);
}

std::string to_text(const Inspection& inspection, TextStyle style) {
  return Writer(inspection, style).text();
}

}  // namespace fibra
