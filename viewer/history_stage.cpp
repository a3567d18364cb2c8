#include <algorithm>

#include "viewer/gui/record_chart.hpp"
#include "viewer/gui/style.hpp"
#include "viewer/stages.hpp"

namespace fibra::viewer {
namespace {

constexpr double seconds_each = 3;
constexpr std::size_t most_shown = 8;

// The first, the last, and evenly between.
std::vector<Record> milestones(const std::vector<Record>& records) {
  if (records.size() <= most_shown) return records;
  std::vector<Record> chosen;
  for (std::size_t i = 0; i < most_shown; ++i)
    chosen.push_back(records[i * (records.size() - 1) / (most_shown - 1)]);
  return chosen;
}

class HistoryStage : public Stage {
 public:
  HistoryStage(const std::filesystem::path& run, Overrides overrides)
      : records_(RunReader(run).records()), shown_(milestones(records_)) {
    if (records_.empty()) refuse("{} has no record holder yet; let it run longer", run.string());
    for (const Record& record : shown_)
      subjects_.push_back(find_subject(subject_name(run, record.id), overrides));
    go_to(0);
  }

  void advance(double seconds) override { go_to(time_ + seconds); }
  void restart() override { go_to(0); }
  [[nodiscard]] double time() const override { return time_; }
  [[nodiscard]] Timing timing() const override { return {.length = length(), .poster = length() - 1}; }

  [[nodiscard]] Focus focus() const override {
    Focus focus = holder_->focus();
    focus.shot = index_;
    return focus;
  }
  [[nodiscard]] Backdrop backdrop() const override { return holder_->backdrop(); }
  [[nodiscard]] Caption caption() const override {
    Caption caption = holder_->caption();
    caption.headline = fmt::format("Generation {}: {}", shown_[index_].generation, caption.headline);
    return caption;
  }

  void paint(Sketch& sketch) override { holder_->paint(sketch); }
  [[nodiscard]] osg::Node* node() override { return holder_->node(); }
  void overlay(const Lens& lens) override {
    begin_card("history", {0.8F * em(), lens.frame.free_height() - 0.8F * em()}, {}, {0, 1});
    chart_records(records_, shown_[index_].id, {13 * em(), 5.5F * em()});
    ImGui::End();
  }
  [[nodiscard]] bool grows_and_races() const override { return holder_->grows_and_races(); }

 private:
  [[nodiscard]] double length() const { return seconds_each * shown_.size(); }

  // Each is shown in its stride, from just before the moment of its poster.
  void go_to(double seconds) {
    const double before = std::exchange(time_, std::min(seconds, length()));
    const int index = std::min<int>(time_ / seconds_each, shown_.size() - 1);
    if (index == index_ && time_ >= before) return holder_->advance(time_ - before);
    if (index != index_) holder_ = trial_stage(subjects_[index]);
    index_ = index;
    holder_->seek(std::max(holder_->timing().poster - seconds_each, 0.0) + time_ - index * seconds_each);
  }

  std::vector<Record> records_;
  std::vector<Record> shown_;
  std::vector<Subject> subjects_;
  std::unique_ptr<Stage> holder_;
  int index_ = -1;
  double time_ = 0;
};

}  // namespace

std::unique_ptr<Stage> history_stage(const std::filesystem::path& run, Overrides overrides) {
  return std::make_unique<HistoryStage>(run, overrides);
}

}  // namespace fibra::viewer
