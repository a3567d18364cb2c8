#pragma once

#include <string>
#include <vector>

#include "lab/inspector/alignment.hpp"
#include "lab/inspector/reading.hpp"

namespace fibra {

struct PartChange {
  enum class Kind { Changed, Removed, Added };
  Kind kind = Kind::Changed;
  std::string name;
  std::string before;  // its states
  std::string after;
};

// By what the words say alone, so that none is Redirected.
[[nodiscard]] std::vector<WordPair> align_spellings(const Reading& before, const Reading& after);
[[nodiscard]] std::vector<WordPair> align_words(const Reading& before, const Reading& after);

// Parts are matched by name, and compared as they are shown.
[[nodiscard]] std::vector<PartChange> changed_parts(const Explanation& before, const Explanation& after);

[[nodiscard]] std::string_view name_of(WordPair::Kind kind);
[[nodiscard]] std::string_view name_of(PartChange::Kind kind);

}  // namespace fibra
