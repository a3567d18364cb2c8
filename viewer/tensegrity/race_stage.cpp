// Each racer runs its own scored trial, turned so that it heads down its lane. They never meet.
#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

#include "viewer/gui/style.hpp"
#include "viewer/tensegrity/painters.hpp"
#include "viewer/tensegrity/replay.hpp"
#include "viewer/tensegrity/stages.hpp"

namespace fibra::viewer {
namespace {

struct Racer {
  explicit Racer(const Subject& subject)
      : replay(subject),
        figure(replay.figure()),
        name(subject.run.empty() ? std::filesystem::path(subject.name).stem().string()
                                 : fmt::format("#{}", subject.id)),
        width(replay.creature().body().structure.width()) {}

  // It crosses the starting line as its warm-up ends, so that the order at the finish is that of the scores.
  void take_lane() {
    const Point start = replay.outcome() ? replay.outcome()->start : Point{};
    const Point ahead{std::cos(replay.heading()), std::sin(replay.heading()), 0};
    const Point centre = replay.figure().centre();
    const float ground = ground_at(replay.terrain(), centre.x, centre.y).height;
    const auto move = [&](Point& at) {
      at = {dot(at - start, ahead), lane + cross(ahead, at - start).z, at.z - ground};
    };
    figure.pose = replay.figure().pose;
    figure.cables = replay.figure().cables;
    figure.trial = nullptr;
    std::ranges::for_each(figure.pose, move);
    // From this far, a tenth of the track's points draw it as well as all of them.
    figure.track.clear();
    for (std::size_t i = 0; i < replay.figure().track.size(); i += 10)
      figure.track.push_back(replay.figure().track[i]);
    figure.track.push_back(centre);
    std::ranges::for_each(figure.track, move);
  }

  Replay replay;
  Figure figure;
  std::string name;
  float width;
  float lane = 0;  // m: the y of its middle
};

class RaceStage : public Stage {
 public:
  explicit RaceStage(std::span<const Subject> subjects) : racers_(subjects.size()) {
    tbb::parallel_for(std::size_t{0}, subjects.size(),
                      [&](std::size_t i) { racers_[i] = std::make_unique<Racer>(subjects[i]); });
    edges_.push_back(0);
    for (const auto& racer : racers_) {
      const float lane_width = 1.15F * racer->width;
      racer->lane = edges_.back() + lane_width / 2;
      edges_.push_back(edges_.back() + lane_width);
      length_ = std::max(length_, racer->replay.length());
    }
  }

  void advance(double seconds) override { seek(time_ + seconds); }
  void restart() override { seek(0); }
  void seek(double seconds) override {
    time_ = std::min(seconds, length_);
    for (const auto& racer : racers_) {
      racer->replay.seek(time_);
      racer->take_lane();
    }
  }
  [[nodiscard]] double time() const override { return time_; }
  [[nodiscard]] bool grows_and_races() const override { return true; }
  [[nodiscard]] Timing timing() const override { return {.length = length_, .poster = length_ / 2}; }

  [[nodiscard]] Focus focus() const override {
    Focus focus{.fill = 0.62F, .azimuth = -0.62F * quarter_turn, .elevation = 0.28F};
    float first = -INFINITY;
    float last = INFINITY;
    for (const auto& racer : racers_) {
      focus.points.insert(focus.points.end(), racer->figure.creature().begin(),
                          racer->figure.creature().end());
      first = greater(first, racer->figure.centre().x);
      last = lesser(last, racer->figure.centre().x);
    }
    // The near lanes look wider than the far ones, so the middle of the picture is nearer than the middle
    // lane.
    focus.centre = {std::midpoint(first, last), 0.27F * edges_.back(), 0.2F * racers_[0]->width};
    return focus;
  }

  [[nodiscard]] Backdrop backdrop() const override {
    Backdrop backdrop = backdrop_for(edges_.back() / racers_.size(), racers_[0]->replay.physics().floor);
    backdrop.tile *= 5;
    return backdrop;
  }

  [[nodiscard]] Caption caption() const override {
    const Racer& leader = *standings().front();
    Caption caption{fmt::format("A race of {}", racers_.size()),
                    time_ < leader.replay.creature().rules().trial.warmup
                        ? "Warming up"
                        : fmt::format("{} {} with {:.1f} m", leader.name, time_ < length_ ? "leads" : "wins",
                                      leader.figure.centre().x)};
    for (const auto& racer : racers_) {
      if (!racer->replay.warning().empty()) caption.warning = racer->name + ": " + racer->replay.warning();
    }
    return caption;
  }

  void paint(Sketch& sketch) override {
    const float reach = 3 * sketch.lens().view.distance;
    const float middle = sketch.lens().view.focus.x;
    const float chalk_width = 0.012F * edges_.back() / racers_.size();
    const auto chalk = [&](Point from, Point to, float radius) {
      std::array<Point, 17> line{};  // in pieces, since its least width on screen is set at each point
      for (std::size_t i = 0; i < line.size(); ++i) line[i] = from + (to - from) * (i / (line.size() - 1.0F));
      sketch.floor_path(line, radius, paper.faded(0.8F), paper.faded(0.8F));
    };
    for (const float edge : edges_) chalk({middle - reach, edge, 0}, {middle + reach, edge, 0}, chalk_width);
    chalk({0, 0, 0}, {0, edges_.back(), 0}, 4 * chalk_width);
    for (const Racer* racer : standings()) {
      paint_figure(racer->figure, sketch);
      sketch.label(racer->figure.centre() + Point{0, 0, 0.4F * racer->width}, racer->name);
    }
  }

  void panel() override {
    if (ImGui::CollapsingHeader("Standings", ImGuiTreeNodeFlags_DefaultOpen) &&
        ImGui::BeginTable("standings", 3)) {
      for (const Racer* racer : standings()) {
        for (const std::string& cell : {racer->name, fmt::format("{} bars", racer->figure.bars.size()),
                                        fmt::format("{:.1f} m", racer->figure.centre().x)}) {
          ImGui::TableNextColumn();
          ImGui::TextUnformatted(cell.c_str());
        }
      }
      ImGui::EndTable();
    }
    painter_panel();
  }

 private:
  [[nodiscard]] std::vector<const Racer*> standings() const {
    std::vector<const Racer*> order;
    order.reserve(racers_.size());
    for (const auto& racer : racers_) order.push_back(racer.get());
    std::ranges::sort(order, std::greater(), [](const Racer* racer) { return racer->figure.centre().x; });
    return order;
  }

  std::vector<std::unique_ptr<Racer>> racers_;
  std::vector<float> edges_;  // m: the y of the lines between lanes
  double length_ = 0;
  double time_ = 0;
};

}  // namespace

std::unique_ptr<Stage> race_stage(std::span<const Subject> racers) {
  auto race = std::make_unique<RaceStage>(racers);
  race->restart();
  return race;
}

}  // namespace fibra::viewer
