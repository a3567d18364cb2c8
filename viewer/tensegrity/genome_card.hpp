#pragma once

#include "lab/subject/subject.hpp"
#include "viewer/tensegrity/figure.hpp"

namespace fibra::viewer {

// The genome's words beside the body. Picking a word lights its parts, and picking a part lights its words.
class GenomeCard {
 public:
  static constexpr float share_of_width = 0.36F;

  GenomeCard(const Subject& subject, Explanation explanation);

  [[nodiscard]] const Explanation& explanation() const { return explanation_; }

  void pick(std::optional<PartIndex> part);
  void pick_word(int word);
  [[nodiscard]] bool has_pick() const { return part_ != nullptr || word_ != from_egg; }
  [[nodiscard]] std::string picked() const;  // in words; empty with no pick

  // Makes the picked parts glow, and no others.
  void light(Figure& figure) const;

  // While a body grows, `reading` is the word that acts now, and those after it are pale.
  void draw(const Frame& frame, std::optional<int> reading = std::nullopt);

 private:
  [[nodiscard]] std::string describe(int word) const;
  [[nodiscard]] bool lit(int word) const;
  void lay_out(int columns);
  void draw_words(std::optional<int> reading);

  Explanation explanation_;
  std::vector<std::string> words_;
  std::vector<std::string> verbs_;  // of each word
  std::vector<Colour> colours_;

  const Part* part_ = nullptr;
  int word_ = from_egg;
  int last_read_ = from_egg;  // the card scrolls only when one of these changes
  int last_picked_ = from_egg;

  int columns_ = 0;
  std::vector<int> line_starts_;  // each line's first word, and then the number of words
};

// Where the look of a part is kept, if it is a bar or cable of this figure.
[[nodiscard]] Emphasis* emphasis_of(const Part& part, Figure& figure);

}  // namespace fibra::viewer
