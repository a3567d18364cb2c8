#include "genome/lexicon.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "genome/words.hpp"

namespace fibra {
namespace {

constexpr std::size_t max_verbs = 256;
constexpr double max_choices = 1 << 24;  // leaves a double's digits enough room for the amount

bool claims(const Verb& verb, const Bits& word) {
  return verb.takes_tail() ? word.starts_with(verb.prefix) : word == verb.prefix;
}

// Takes the leading digit off a number in [0, 1).
int take_digit(double& number, int base) {
  number *= base;
  const int digit = std::min(static_cast<int>(number), base - 1);
  number -= digit;
  return digit;
}

void check_argument(const Verb& verb, const Argument& argument, bool last) {
  const auto fail = [&](std::string_view cause) {
    refuse("in the verb '{}', '{}' {}", excerpt(verb.name), excerpt(argument.name), cause);
  };
  if (argument.count < 0 || argument.count > max_choices) fail("has a count out of range");
  if (!argument.names.empty() && argument.names.size() != argument.count)
    fail("needs one name for each count");
  if (argument.count > 0) return;
  if (!last) fail("is an amount, so it must be the last argument");
  if (!(argument.high - argument.low >= 1e-6) || !(std::abs(argument.high) + std::abs(argument.low) < 1e9)) {
    fail("needs a low at least a millionth below its high, both within a billion");
  }
}

void check_verb(const Verb& verb) {
  const std::string name = excerpt(verb.name);
  if (verb.name.empty() || verb.name == "silent") refuse("a verb cannot be named '{}'", name);
  if (verb.prefix.empty() || !is_word(verb.prefix)) {
    refuse("the prefix '{}' of '{}' is no word: it must end in 1 and hold no 00", excerpt(verb.prefix.text()),
           name);
  }
  if (!verb.arguments.empty() && !verb.traits.empty()) refuse("'{}' has both arguments and traits", name);
  if (verb.arguments.size() > max_arguments) refuse("'{}' has more than {} arguments", name, max_arguments);
  double choices = 1;
  for (const Argument& argument : verb.arguments) {
    check_argument(verb, argument, &argument == &verb.arguments.back());
    choices *= std::max(argument.count, 1);
  }
  if (choices > max_choices) refuse("the counts of '{}' multiply to more than {}", name, max_choices);
  std::set<std::string_view> traits;
  for (const Trait& trait : verb.traits) {
    check_argument(verb, trait.value, true);
    if (!traits.insert(trait.value.name).second)
      refuse("'{}' has the trait '{}' twice", name, excerpt(trait.value.name));
  }
}

void check_same_form(const Verb& verb, const Argument& argument, const Argument& native) {
  if (argument.name != native.name || (argument.count == 0) != (native.count == 0) ||
      argument.names != native.names) {
    refuse("in the verb '{}', '{}' must be the {} '{}', with the same names as in the species' own lexicon",
           verb.name, excerpt(argument.name), native.count == 0 ? "amount" : "pick", native.name);
  }
}

[[noreturn]] void refuse_stage(std::string_view kind, std::string_view name, Stage native) {
  refuse("the {} '{}' cannot change its stage; give it stage = \"{}\"", kind, name,
         native == Stage::Body ? "body" : "brain");
}

void check_traits(const Verb& verb, const Verb& native) {
  for (const Trait& trait : verb.traits) {
    const auto same_name = [&](const Trait& other) { return other.value.name == trait.value.name; };
    const auto known = std::ranges::find_if(native.traits, same_name);
    if (known == native.traits.end()) refuse("'{}' has no trait '{}'", verb.name, excerpt(trait.value.name));
    if (known->stage != trait.stage) refuse_stage("trait", trait.value.name, known->stage);
    check_same_form(verb, trait.value, known->value);
  }
}

}  // namespace

Lexicon::Lexicon(std::vector<Verb> verbs) : verbs_(std::move(verbs)) {
  if (verbs_.size() > max_verbs) refuse("a lexicon may have at most {} verbs", max_verbs);
  for (const Verb& verb : verbs_) {
    check_verb(verb);
    for (const Verb& other : verbs_) {
      if (&other == &verb) continue;
      if (other.name == verb.name) refuse("the lexicon has the verb '{}' twice", excerpt(verb.name));
      if (claims(verb, other.prefix)) {
        refuse(
            "the lexicon is ambiguous: the word {} could be '{}' (prefix {}) or '{}' (prefix {}); change one "
            "prefix",
            other.prefix.text(), excerpt(verb.name), verb.prefix.text(), excerpt(other.name),
            other.prefix.text());
      }
    }
  }
}

int Lexicon::find(std::string_view verb_name) const {
  const auto found = std::ranges::find(verbs_, verb_name, &Verb::name);
  return found == verbs_.end() ? Meaning::none : static_cast<int>(found - verbs_.begin());
}

Meaning Lexicon::read(const Bits& word) const {
  const auto verb = std::ranges::find_if(verbs_, [&](const Verb& row) { return claims(row, word); });
  if (verb == verbs_.end()) return {};
  Meaning meaning{.verb = static_cast<int>(verb - verbs_.begin())};
  double number = tail_value(word, verb->prefix.size());
  if (!verb->traits.empty()) meaning.trait = take_digit(number, static_cast<int>(verb->traits.size()));
  std::size_t index = 0;
  for (const Argument& argument : arguments(meaning)) {
    meaning.values.at(index++) = argument.count > 0 ? take_digit(number, argument.count)
                                                    : argument.low + number * (argument.high - argument.low);
  }
  return meaning;
}

Bits Lexicon::write(const Meaning& meaning, int steps) const {
  if (meaning.silent()) return {};
  const Verb& verb = verbs_.at(meaning.verb);
  double low = 0;  // of the interval that the digits so far leave
  double width = 1;
  const auto put_digit = [&](int digit, std::size_t base) {
    width /= static_cast<double>(base);
    low += digit * width;
  };
  if (!verb.traits.empty()) put_digit(meaning.trait, verb.traits.size());
  double share = 0.5;
  double precision = 0.5;
  std::size_t index = 0;
  for (const Argument& argument : arguments(meaning)) {
    const double value = meaning.values.at(index++);
    if (argument.count > 0) {
      put_digit(static_cast<int>(value), argument.count);
    } else {
      precision = 1.0 / std::max(steps, 2);
      share = (value - argument.low) / (argument.high - argument.low);
      // Half a step from either end, the tail's middle cannot stray into the next pick.
      share =
          std::clamp(argument.cyclic ? share - std::floor(share) : share, precision / 2, 1 - precision / 2);
    }
  }
  Bits word = verb.prefix;
  if (verb.takes_tail()) append_tail(word, low + share * width, precision * width);
  return word;
}

std::string_view Lexicon::verb_name(const Meaning& meaning) const {
  return meaning.silent() ? std::string_view("silent") : verbs_.at(meaning.verb).name;
}

std::span<const Argument> Lexicon::arguments(const Meaning& meaning) const {
  const Verb& verb = verbs_.at(meaning.verb);
  if (verb.traits.empty()) return verb.arguments;
  return {&verb.traits.at(meaning.trait).value, 1};
}

Stage Lexicon::stage(const Meaning& meaning) const {
  const Verb& verb = verbs_.at(meaning.verb);
  return verb.traits.empty() ? verb.stage : verb.traits.at(meaning.trait).stage;
}

std::string_view Lexicon::trait_name(const Meaning& meaning) const {
  return meaning.trait == Meaning::none ? std::string_view() : arguments(meaning).front().name;
}

// A word starts with a given prefix of n bits with chance 2^-n, and ends right after it a quarter of the
// time.
double Lexicon::share(int verb) const {
  const Verb& row = verbs_.at(verb);
  return word_probability(static_cast<int>(row.prefix.size())) * (row.takes_tail() ? 4 : 1);
}

void check_dialect(const Lexicon& lexicon, const Lexicon& native) {
  std::vector<std::string> names(native.verbs().size());
  std::ranges::transform(native.verbs(), names.begin(), &Verb::name);
  for (const Verb& verb : lexicon.verbs()) {
    const int row = native.find(verb.name);
    if (row == Meaning::none)
      refuse("this species has no verb '{}'; use {}", excerpt(verb.name), one_of(names));
    const Verb& known = native.verbs()[row];
    if (verb.traits.empty() && verb.stage != known.stage) refuse_stage("verb", verb.name, known.stage);
    if (verb.arguments.size() != known.arguments.size() || verb.traits.empty() != known.traits.empty()) {
      refuse("the verb '{}' needs {} arguments and {} traits", verb.name, known.arguments.size(),
             known.traits.empty() ? "no" : "some");
    }
    for (std::size_t i = 0; i < verb.arguments.size(); ++i)
      check_same_form(verb, verb.arguments[i], known.arguments[i]);
    check_traits(verb, known);
  }
}

}  // namespace fibra
