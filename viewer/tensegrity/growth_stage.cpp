// Replays the words over the adult body: each part comes in when the word that made it is read.
#include <algorithm>

#include "viewer/gui/style.hpp"
#include "viewer/tensegrity/genome_card.hpp"
#include "viewer/tensegrity/painters.hpp"
#include "viewer/tensegrity/stages.hpp"

namespace fibra::viewer {
namespace {

constexpr double egg_seconds = 1.2;
constexpr double most_word_seconds = 16;  // of all words together
constexpr double closing_seconds = 1.5;

float ease(double share) {
  const float t = clamped(static_cast<float>(share), 0.0F, 1.0F);
  return t * t * (3 - 2 * t);
}

// When each word starts, and then when the last one ends. Words that build take longest.
std::vector<double> word_times(const Explanation& explanation) {
  std::vector<double> durations;
  durations.reserve(explanation.words.size());
  for (const WordEffect& word : explanation.words)
    durations.push_back(word.kind == WordEffect::Kind::Acted ? 0.16 : 0.01);
  for (const Part& part : explanation.parts) {
    if (part.word != from_egg)
      durations[part.word] = std::max(durations[part.word], part.kind == "bar" ? 1.6 : 0.4);
  }
  double total = 0;
  for (const double duration : durations) total += duration;
  std::vector<double> times{egg_seconds};
  for (const double duration : durations)
    times.push_back(times.back() + duration * std::min(1.0, most_word_seconds / total));
  return times;
}

class GrowthStage : public Stage {
 public:
  explicit GrowthStage(const Subject& subject)
      : creature_(grow_tensegrity(subject)),
        genome_(subject, creature_.explain()),
        figure_(creature_.body().structure),
        adult_(figure_.pose),
        times_(word_times(genome_.explanation())),
        backdrop_(backdrop_for(figure_.structure.width(), creature_.rules().physics.floor)),
        joint_words_(adult_.size(), from_egg) {
    for_each_shape(figure_, [&](const Shape& shape, int bar) {
      if (bar >= 0) joint_words_[shape.from] = joint_words_[shape.to] = creature_.body().bar_words[bar];
    });
    find_sprouts();
    go_to(0);
  }

  void advance(double seconds) override { go_to(time_ + seconds); }
  void restart() override { go_to(0); }
  [[nodiscard]] double time() const override { return time_; }
  [[nodiscard]] bool grows_and_races() const override { return true; }
  [[nodiscard]] Timing timing() const override {
    return {.length = length(), .step = 0.05, .poster = length()};
  }

  [[nodiscard]] Focus focus() const override {
    Focus focus{.fill = 0.55F,
                .azimuth = static_cast<float>(0.14 * time_) - quarter_turn,
                .elevation = 0.3F,
                .covered_left = GenomeCard::share_of_width};
    float total = 0;
    for (std::size_t i = 0; i < adult_.size(); ++i) {
      const float weight = joint_words_[i] == from_egg ? 1 : grown(joint_words_[i]);
      if (weight == 0) continue;
      focus.points.push_back(joint_words_[i] == from_egg ? adult_[i] : figure_.pose[i]);
      focus.centre += focus.points.back() * weight;
      total += weight;
    }
    if (total > 0) focus.centre = focus.centre * (1 / total);
    return focus;
  }

  [[nodiscard]] Backdrop backdrop() const override { return backdrop_; }

  [[nodiscard]] Caption caption() const override {
    const std::string& failure = creature_.body().failure;
    if (time_ >= times_.back()) return {"Grown", genome_.explanation().summary, failure};
    const auto bars =
        std::ranges::count_if(figure_.bars, [](const Emphasis& bar) { return bar.presence > 0; });
    const auto muscles =
        std::ranges::count_if(figure_.cables, [](const CableLook& cable) { return cable.muscle > 0; });
    return {reading() < 0 ? "The egg" : fmt::format("Word {} of {}", reading(), times_.size() - 1),
            fmt::format("{} bars, {} muscles", bars, muscles)};
  }

  void paint(Sketch& sketch) override {
    if (genome_.has_pick())
      genome_.light(figure_);
    else
      flash();
    paint_figure(figure_, sketch);
  }
  void overlay(const Lens& lens) override { genome_.draw(lens.frame, reading()); }
  void panel() override { painter_panel(); }

  bool touch(const Touch& touch, const Lens& lens) override {
    if (touch.kind == Touch::Kind::Click) genome_.pick(part_at(figure_, lens, touch.pixel));
    return false;
  }
  [[nodiscard]] std::vector<Hint> hints() const override {
    return {{"click a part", "show its words"}, {"click a word", "show its parts"}};
  }

 private:
  [[nodiscard]] double length() const { return times_.back() + closing_seconds; }
  [[nodiscard]] int reading() const {
    return static_cast<int>(std::ranges::upper_bound(times_, time_) - times_.begin()) - 1;
  }

  // How far a word has got with its work, from 0 to 1.
  [[nodiscard]] float grown(int word) const {
    if (word == from_egg) return ease(0.15 + time_ / egg_seconds);
    return ease((time_ - times_[word]) / (times_[word + 1] - times_[word]));
  }

  // A word's joints grow out of the middle of the older joints that they are tied to.
  void find_sprouts() {
    std::map<int, std::vector<Point>> roots{{from_egg, {}}};
    for (std::size_t i = 0; i < adult_.size(); ++i) {
      if (joint_words_[i] == from_egg) roots[from_egg].push_back(adult_[i]);
    }
    for (const Cable& cable : figure_.structure.cables) {
      const auto [older, newer] =
          std::ranges::minmax({cable.from, cable.to}, {}, [&](int joint) { return joint_words_[joint]; });
      if (joint_words_[older] != joint_words_[newer]) roots[joint_words_[newer]].push_back(adult_[older]);
    }
    for (const auto& [word, points] : roots) {
      for (const Point point : points) sprouts_[word] += point * (1.0F / points.size());
    }
  }

  void go_to(double seconds) {
    time_ = std::min(seconds, length());
    for (std::size_t i = 0; i < adult_.size(); ++i) {
      const Point sprout = sprouts_[joint_words_[i]];
      figure_.pose[i] = sprout + (adult_[i] - sprout) * grown(joint_words_[i]);
    }
    for (const Part& part : genome_.explanation().parts) {
      if (Emphasis* emphasis = emphasis_of(part, figure_)) emphasis->presence = grown(part.word);
      if (part.kind != "cable" || !creature_.brain().muscles[part.index].active()) continue;
      int wired = creature_.brain().muscles[part.index].word;
      for (const int word : part.shaped_by) wired = std::min(wired, word);
      figure_.cables[part.index].muscle = grown(std::max(wired, part.word));
    }
  }

  // Parts glow while a word works on them, and for a moment after.
  void flash() {
    constexpr double afterglow = 0.35;
    const auto glow = [&](int word) {
      return word == from_egg || time_ < times_[word] ? 0 : 1 - ease((time_ - times_[word + 1]) / afterglow);
    };
    for (const Part& part : genome_.explanation().parts) {
      Emphasis* emphasis = emphasis_of(part, figure_);
      if (emphasis == nullptr) continue;
      emphasis->glow = glow(part.word);
      for (const int word : part.shaped_by) emphasis->glow = greater(emphasis->glow, glow(word));
    }
  }

  Tensegrity creature_;
  GenomeCard genome_;
  Figure figure_;
  std::vector<Point> adult_;
  std::vector<double> times_;
  Backdrop backdrop_;
  std::vector<int> joint_words_;
  std::map<int, Point> sprouts_;  // by word
  double time_ = 0;
};

}  // namespace

std::unique_ptr<Stage> growth_stage(const Subject& subject) { return std::make_unique<GrowthStage>(subject); }

}  // namespace fibra::viewer
