#include "lab/inspector/difference.hpp"

#include <map>

namespace fibra {
namespace {

std::vector<Token> tokens_of(const Reading& reading) {
  std::vector<Token> tokens;
  tokens.reserve(reading.size());
  for (std::size_t i = 0; i < reading.size(); ++i)
    tokens.emplace_back(reading.lexicon, reading.meanings[i], reading.sentence.words[i]);
  return tokens;
}

}  // namespace

std::vector<WordPair> align_spellings(const Reading& before, const Reading& after) {
  return align(tokens_of(before), tokens_of(after));
}

std::vector<WordPair> align_words(const Reading& before, const Reading& after) {
  std::vector<WordPair> pairs = align_spellings(before, after);
  for (auto& [kind, was, is] : pairs) {
    if (kind == WordPair::Kind::Same && (before.acts(was) || after.acts(is)) &&
        before.effect(was) != after.effect(is)) {
      kind = WordPair::Kind::Redirected;
    }
  }
  return pairs;
}

std::vector<PartChange> changed_parts(const Explanation& before, const Explanation& after) {
  std::map<std::string_view, std::string_view> unmatched;
  for (const Part& part : before.parts) unmatched[part.name] = part.state;
  std::vector<PartChange> changes;
  for (const Part& part : after.parts) {
    const auto old = unmatched.extract(part.name);
    if (!old) {
      changes.push_back({PartChange::Kind::Added, part.name, "", part.state});
    } else if (old.mapped() != part.state) {
      changes.push_back({PartChange::Kind::Changed, part.name, std::string(old.mapped()), part.state});
    }
  }
  for (const Part& part : before.parts) {
    if (unmatched.contains(part.name)) changes.push_back({PartChange::Kind::Removed, part.name, part.state});
  }
  return changes;
}

std::string_view name_of(WordPair::Kind kind) {
  return std::array{"same", "redirected", "changed", "removed", "added"}.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(PartChange::Kind kind) {
  return std::array{"changed", "removed", "added"}.at(static_cast<std::size_t>(kind));
}

}  // namespace fibra
