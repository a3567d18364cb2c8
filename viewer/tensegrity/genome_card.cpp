#include "viewer/tensegrity/genome_card.hpp"

#include <algorithm>

#include "genome/words.hpp"
#include "viewer/gui/style.hpp"
#include "viewer/gui/widgets.hpp"

namespace fibra::viewer {
namespace {

// Muted, since strong red and blue mean bars and cables.
constexpr std::array<Colour, 8> verb_colours{{{52, 96, 128},
                                              {62, 128, 58},
                                              {132, 108, 62},
                                              {30, 138, 124},
                                              {150, 84, 62},
                                              {122, 82, 150},
                                              {104, 116, 40},
                                              {146, 70, 116}}};
constexpr Colour idle_grey{168, 166, 162};

bool made_or_shaped(const Part& part, int word) {
  return part.word == word || std::ranges::find(part.shaped_by, word) != part.shaped_by.end();
}

}  // namespace

Emphasis* emphasis_of(const Part& part, Figure& figure) {
  if (part.kind == "bar" && part.index < figure.bars.size()) return &figure.bars[part.index];
  if (part.kind == "cable" && part.index < figure.cables.size()) return &figure.cables[part.index];
  return nullptr;
}

GenomeCard::GenomeCard(const Subject& subject, Explanation explanation)
    : explanation_(std::move(explanation)) {
  const Lexicon& lexicon = subject.recipe.lexicon;
  for (const Bits& word : split(subject.genome).words) {
    const Meaning meaning = lexicon.read(word);
    const bool acted = explanation_.words.at(words_.size()).kind == WordEffect::Kind::Acted;
    words_.push_back(word.empty() ? "-" : word.text());
    verbs_.emplace_back(lexicon.verb_name(meaning));
    colours_.push_back(acted ? verb_colours[meaning.verb % verb_colours.size()] : idle_grey);
  }
}

void GenomeCard::pick(std::optional<PartIndex> part) {
  const auto found = std::ranges::find_if(explanation_.parts, [&](const Part& one) {
    return part && one.kind == part->kind && one.index == part->index;
  });
  part_ = found == explanation_.parts.end() ? nullptr : &*found;
  word_ = from_egg;
  if (part_ != nullptr)
    word_ = part_->word == from_egg && !part_->shaped_by.empty() ? part_->shaped_by[0] : part_->word;
}

void GenomeCard::pick_word(int word) {
  word_ = part_ == nullptr && word == word_ ? from_egg : word;
  part_ = nullptr;
}

std::string GenomeCard::describe(int word) const {
  const std::string& effect = explanation_.words[word].text;
  return fmt::format("Word {}, {}{}{}", word, verbs_[word], effect.empty() ? "" : ": ", effect);
}

std::string GenomeCard::picked() const {
  if (part_ == nullptr) return word_ == from_egg ? "" : describe(word_);
  std::string text = fmt::format("{}: {}\n{}", part_->name, part_->state,
                                 part_->word == from_egg ? "It came with the egg" : describe(part_->word));
  for (const int word : part_->shaped_by) text += '\n' + describe(word);
  return text;
}

bool GenomeCard::lit(int word) const {
  return part_ != nullptr ? made_or_shaped(*part_, word) : word == word_;
}

void GenomeCard::light(Figure& figure) const {
  for (const Part& part : explanation_.parts) {
    const bool picked = part_ != nullptr ? &part == part_ : word_ != from_egg && made_or_shaped(part, word_);
    if (Emphasis* emphasis = emphasis_of(part, figure)) emphasis->glow = picked ? 1 : 0;
  }
}

void GenomeCard::lay_out(int columns) {
  if (columns == columns_) return;
  columns_ = columns;
  line_starts_.clear();
  std::size_t column = columns;
  for (std::size_t word = 0; word < words_.size(); ++word) {
    if (column + words_[word].size() > columns) {
      line_starts_.push_back(static_cast<int>(word));
      column = 0;
    }
    column += words_[word].size() + 1;
  }
  line_starts_.push_back(static_cast<int>(words_.size()));
}

// Only the lines in sight are drawn, so that a genome of any length costs the same.
void GenomeCard::draw_words(std::optional<int> reading) {
  ImFont& code = *font(Font::Code);
  const float pitch = code.GetCharAdvance('0');
  const float leading = std::round(1.3F * code.FontSize);
  lay_out(std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / pitch) - 1));
  const int lines = static_cast<int>(line_starts_.size()) - 1;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({1, lines * leading});

  const float top = ImGui::GetScrollY();
  const float height = ImGui::GetWindowHeight();
  const auto keep_in_sight = [&](int word, int& last) {
    if (word == last || ImGui::GetScrollMaxY() == 0) return;
    last = word;
    const float y = (std::ranges::upper_bound(line_starts_, word) - line_starts_.begin() - 1) * leading;
    if (word != from_egg && (y < top || y + leading > top + height)) ImGui::SetScrollY(y - 0.2F * height);
  };
  keep_in_sight(reading.value_or(from_egg), last_read_);
  keep_in_sight(word_, last_picked_);

  ImDrawList& page = *ImGui::GetWindowDrawList();
  for (int line = top / leading; line < lines && line * leading < top + height; ++line) {
    ImVec2 at(corner.x + pitch / 2, corner.y + line * leading);
    for (int word = line_starts_[line]; word < line_starts_[line + 1]; ++word) {
      const std::string_view text = std::string_view(words_[word]).substr(0, columns_);
      const ImVec2 from(at.x - pitch / 2, at.y);
      const ImVec2 to(at.x + (text.size() + 0.5F) * pitch, at.y + leading);
      const bool hovered = ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(from, to);
      if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) pick_word(word);
      const bool marked = has_pick() ? lit(word) : word == reading;
      if (marked || hovered)
        page.AddRectFilled(from, to, packed(highlight.faded(marked ? 1 : 0.3F)), pitch / 2);
      const Colour colour = marked ? ink : colours_[word].faded(reading && word > *reading ? 0.28F : 1);
      page.AddText(&code, code.FontSize, {at.x, at.y + 0.15F * code.FontSize}, packed(colour), text.data(),
                   text.data() + text.size());
      at.x += (text.size() + 1) * pitch;
    }
  }
}

void GenomeCard::draw(const Frame& frame, std::optional<int> reading) {
  const float margin = 0.8F * em();
  const float top = 7 * em();
  begin_card("genome", {margin, top},
             {share_of_width * frame.width - margin, frame.free_height() - top - margin});
  ImGui::BeginChild("words", {0, -lesser(5.5F * em(), 0.4F * ImGui::GetWindowHeight())}, false,
                    ImGuiWindowFlags_AlwaysVerticalScrollbar);
  draw_words(reading);
  ImGui::EndChild();
  ImGui::Separator();
  ImGui::BeginChild("meaning");
  if (has_pick()) {
    paragraph(picked());
  } else if (reading && *reading >= 0 && *reading < words_.size()) {
    paragraph(describe(*reading));
  } else {
    note(fmt::format("{} words. Grey ones do nothing, and a dash is an empty one.", words_.size()));
  }
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace fibra::viewer
