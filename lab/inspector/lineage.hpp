#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/inspector/difference.hpp"
#include "lab/progress.hpp"
#include "lab/subject/subject.hpp"

namespace fibra {

struct WordEdit {
  WordPair::Kind kind = WordPair::Kind::Changed;
  std::string before;  // instructions; empty where there is no word
  std::string after;
  std::string effect;  // of the word that it left or, if none, of the one that it took away
};

// Edits of one kind to words of one verb, too many to read: a brood nudges every muscle's phase.
struct FoldedEdits {
  WordPair::Kind kind = WordPair::Kind::Changed;
  std::string verb;
  int count = 0;
};

enum class Edits { Every, Folded };

struct Ancestor {
  Individual individual;
  double gain = 0;  // over its parent, on their selection trials
  std::string summary;
  std::vector<WordEdit> edits;            // from its parent, to words with a verb
  std::vector<FoldedEdits> folded_edits;  // the rest of them
  std::vector<std::string> added_parts;   // by name
  std::vector<std::string> removed_parts;
};

// The ancestor since which a part of the last one has been there.
struct PartOrigin {
  std::string name;
  std::size_t ancestor = 0;
};

struct Lineage {
  std::string unit;
  std::vector<Ancestor> ancestors;  // from the founder to the subject itself
  std::vector<PartOrigin> parts;    // in the order of the subject's explanation
};

// Empty unless the subject was named by its run, or is a champion file that still lies in its run.
[[nodiscard]] std::optional<Lineage> trace_lineage(const Subject& subject, Edits edits,
                                                   const Progress& progress = {});

}  // namespace fibra
