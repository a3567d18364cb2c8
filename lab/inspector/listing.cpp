#include "lab/inspector/listing.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "evolution/experiment.hpp"
#include "evolution/toml_writer.hpp"
#include "lab/inspector/instruction.hpp"
#include "lab/inspector/text.hpp"
#include "lab/sweep/conditions.hpp"

namespace fibra {
namespace {

constexpr std::string_view settings_end = "---";
constexpr std::string_view spaces = " \t\r\n";
constexpr std::size_t silent_line_width = 90;

// By Ending.
const std::vector<std::string> ending_names{"bare", "0", "00"};

std::string settings_text(const Recipe& recipe) {
  const std::string preset = preset_of_species(species_kind(recipe.settings).name);
  const Settings usual = load_experiment(preset).recipe.settings;
  std::string text = fmt::format("preset = {}\n", to_text(Value(preset)));
  for (const auto& [key, value] : recipe.settings) {
    if (!usual.contains(key) || usual.at(key) != value) text += fmt::format("{} = {}\n", key, to_text(value));
  }
  return text + (has_own_lexicon(recipe) ? to_toml(recipe.lexicon) : "");
}

std::string instruction_line(const Inspection& inspection, std::size_t word) {
  const Reading& reading = inspection.reading;
  const bool weighed = inspection.knockout && reading.acts(word);
  return fmt::format("{:<38} @{:<26} # {}{}", reading.instruction(word), reading.sentence.words[word].text(),
                     reading.effect(word),
                     weighed ? "; worth " + to_text(inspection.knockout->words[word].worth) : "");
}

// Takes the first line off the text.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

// In lower case, without the comment. An @ starts a token, and = and commas count as spaces.
std::vector<std::string> tokens_of(std::string_view line) {
  std::vector<std::string> tokens;
  bool inside = false;
  for (const char letter : lower_case(line.substr(0, line.find('#')))) {
    const bool gap = spaces.find(letter) != std::string_view::npos || letter == '=' || letter == ',';
    if (!gap && (!inside || letter == '@')) tokens.emplace_back();
    if (!gap) tokens.back() += letter;
    inside = !gap;
    if (tokens.size() > max_genome_bits) break;
  }
  return tokens;
}

// The text above the line that ends the settings, if there is one.
std::optional<std::string_view> settings_of(std::string_view listing) {
  for (std::string_view rest = listing; !rest.empty();) {
    const std::size_t start = listing.size() - rest.size();
    const std::string_view line = take_line(rest);
    if (line.find(settings_end) != std::string_view::npos &&
        tokens_of(line) == std::vector{std::string(settings_end)}) {
      return listing.substr(0, start);
    }
  }
  return {};
}

Bits read_word(std::string_view text) {
  if (text == "-") return {};
  if (text.find_first_not_of("01") != std::string_view::npos || !is_word(Bits::parse(text))) {
    refuse("'{}' is no word: a word is 0s and 1s, ends in 1 and holds no 00", excerpt(text));
  }
  return Bits::parse(text);
}

class Assembler {
 public:
  explicit Assembler(const Lexicon& lexicon) : lexicon_(lexicon) {}

  [[nodiscard]] Bits genome() const { return join(sentence_); }

  void read(std::span<const std::string> tokens) {
    if (ended_) refuse("nothing may follow 'end'; move this line up, or drop that one");
    if (tokens[0] == "end") {
      end(tokens.subspan(1));
    } else if (tokens[0] == "silent") {
      for (const std::string& token : tokens.subspan(1)) add_silent(read_word(token));
    } else if (tokens.back().starts_with('@')) {
      const Bits exact = read_word(std::string_view(tokens.back()).substr(1));
      add(tokens.size() == 1 ? exact : instruction_word(lexicon_, tokens.first(tokens.size() - 1), exact));
    } else {
      add(instruction_word(lexicon_, tokens, {}));
    }
  }

 private:
  void add(const Bits& word) {
    // The last delimiter may yet be dropped by `end`, so it is not counted.
    if (bits_ + word.size() > max_genome_bits)
      refuse("the genome is past the limit of {} bits", max_genome_bits);
    bits_ += word.size() + 2;
    sentence_.words.push_back(word);
  }

  void add_silent(const Bits& word) {
    if (const Meaning meaning = lexicon_.read(word); !meaning.silent()) {
      refuse("{} is not silent: it says '{}'; give it a line of its own", excerpt(word.text()),
             instruction_text(lexicon_, meaning));
    }
    add(word);
  }

  void end(std::span<const std::string> tokens) {
    const auto named = tokens.size() == 1 ? std::ranges::find(ending_names, tokens[0]) : ending_names.end();
    if (named == ending_names.end()) refuse("'end' takes one of {}", one_of(ending_names));
    sentence_.ending = static_cast<Ending>(named - ending_names.begin());
    ended_ = true;
  }

  const Lexicon& lexicon_;
  Sentence sentence_;
  std::size_t bits_ = 0;
  bool ended_ = false;
};

}  // namespace

std::string to_listing(const Inspection& inspection) {
  const Reading& reading = inspection.reading;
  std::string text = fmt::format("# {}\n", reading.explanation.summary);
  if (inspection.minimised) text += fmt::format("# {}\n", minimised_text(inspection));
  text += "# Edit any value. The exact bits after an @ count only while they say the same.\n";
  text += settings_text(inspection.subject.recipe) + std::string(settings_end);
  std::size_t silent_line = 0;  // its length so far
  for (std::size_t word = 0; word < reading.size(); ++word) {
    if (!reading.meanings[word].silent()) {
      text += '\n' + instruction_line(inspection, word);
      silent_line = 0;
      continue;
    }
    const Bits& bits = reading.sentence.words[word];
    text += (silent_line == 0 ? "\nsilent " : " ") + (bits.empty() ? "-" : bits.text());
    silent_line = silent_line + bits.size() > silent_line_width ? 0 : silent_line + bits.size() + 2;
  }
  const Ending ending = reading.sentence.ending;
  return text +
         (ending == Ending::Delimiter ? "" : "\nend " + ending_names[static_cast<std::size_t>(ending)]) +
         "\n";
}

bool is_listing(std::string_view text) {
  const std::size_t first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return false;
  return std::isalpha(static_cast<unsigned char>(text[first])) || text.find_first_of("#@[-", first) == first;
}

Subject assemble(std::string_view listing, const std::string& source, Overrides overrides,
                 const std::string& for_bits) {
  const std::optional<std::string_view> settings = settings_of(listing);
  Document document = settings ? parse_document(*settings, source) : load_document(for_bits);
  apply_overrides(document, overrides);
  Subject subject{.name = source, .recipe = resolve_experiment(document).recipe};

  Assembler assembler(subject.recipe.lexicon);
  const std::size_t skipped_lines = settings ? std::ranges::count(*settings, '\n') + 1 : 0;
  for (std::size_t number = 1; !listing.empty(); ++number) {
    const std::string_view line = take_line(listing);
    if (number <= skipped_lines) continue;
    try {
      if (const std::vector<std::string> tokens = tokens_of(line); !tokens.empty()) assembler.read(tokens);
    } catch (const InputError& error) {
      refuse("{}:{}: {}", source, number, error.what());
    }
  }
  subject.genome = assembler.genome();
  if (subject.genome.empty() && !settings)
    refuse("{}: it holds no instruction; write one on each line", source);
  if (subject.genome.size() > max_genome_bits)
    refuse("{}: the genome is past the limit of {} bits", source, max_genome_bits);
  return subject;
}

}  // namespace fibra
