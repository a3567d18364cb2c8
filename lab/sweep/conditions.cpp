#include "lab/sweep/conditions.hpp"

#include "base/hash.hpp"

namespace fibra {
namespace {

std::string short_name(const Digest& digest) { return '#' + digest.hex().substr(0, 8); }

Digest digest_of(const Lexicon& lexicon) {
  Digest digest;
  const auto add = [&](const Argument& argument) {
    digest.add(argument.name).add(argument.count).add(argument.low).add(argument.high);
  };
  for (const Verb& verb : lexicon.verbs()) {
    digest.add(verb.name).add(verb.prefix.text());
    for (const Argument& argument : verb.arguments) add(argument);
    for (const Trait& trait : verb.traits) add(trait.value);
  }
  return digest;
}

std::string short_text(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  return std::holds_alternative<Rows>(value) ? short_name(Digest().add(to_text(value))) : to_text(value);
}

}  // namespace

bool has_own_lexicon(const Recipe& recipe) {
  return recipe.lexicon != species_kind(recipe.settings).lexicon(recipe.settings);
}

Conditions conditions_of(const Recipe& recipe) {
  Conditions conditions;
  for (const auto& [key, value] : recipe.settings) conditions[key] = short_text(value);
  conditions["lexicon"] = has_own_lexicon(recipe) ? short_name(digest_of(recipe.lexicon)) : "built-in";
  return conditions;
}

}  // namespace fibra
