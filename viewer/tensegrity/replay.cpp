#include "viewer/tensegrity/replay.hpp"

#include <algorithm>

#include "embryology/stored_body.hpp"
#include "world/judgement.hpp"

namespace fibra::viewer {
namespace {

constexpr double rounding = 1e-6;            // of a frame
constexpr double foresight = 60 * 720;       // bars × ticks that can be run before the first picture
constexpr std::size_t longest_track = 1200;  // frames

constexpr int strides_per_second = 20;
constexpr int strides_around = 20;  // either side of the present, for the camera

// Whether its whole trial can be run before the first picture. A stiff body takes more steps than usual.
bool is_quick(const Tensegrity& creature) {
  constexpr double usual_steps = 8;
  const double steps = steps_per_tick(creature.body().structure, creature.rules().physics);
  return std::max(steps / usual_steps, 1.0) * creature.bars() * creature.rules().trial.schedule().end <=
         foresight;
}

std::vector<Point> about_centre(std::span<const Point> pose, const Figure& figure) {
  const Point centre = centre_of_mass<float>(pose, figure.mass_shares);
  std::vector<Point> stride(figure.creature_joints);
  for (std::size_t i = 0; i < stride.size(); ++i) stride[i] = pose[i] - centre;
  return stride;
}

// The creature alone, from a structure that ends with these props.
Structure without(Structure whole, const Structure& props) {
  if (whole.bodies.size() <= props.bodies.size() || whole.joints.size() <= props.joints.size()) return whole;
  whole.bodies.resize(whole.bodies.size() - props.bodies.size());
  whole.joints.resize(whole.joints.size() - props.joints.size());
  std::erase_if(whole.cables,
                [&](const Cable& cable) { return std::max(cable.from, cable.to) >= whole.joints.size(); });
  return whole;
}

}  // namespace

Replay::Replay(const Subject& subject)
    : creature_(grow_tensegrity(subject)),
      figure_(creature_.body().structure),
      physics_(creature_.rules().physics),
      length_(static_cast<double>(creature_.rules().trial.schedule().end) / ticks_per_second) {
  const std::string& failure = creature_.body().failure;
  if (failure.empty()) {
    trial_ = new_trial();
    terrain_ = trial_->episode().terrain(0);
    figure_.add_props(trial_->structure());
  }
  figure_.show_muscles(creature_);

  const bool stored = subject.as_stored() && !subject.champion->held_out.scores.empty();
  if (!failure.empty()) {
    outcome_ = Outcome();
  } else if (is_quick(creature_) || (stored && subject.champion->physics != physics_build())) {
    outcome_ = foresee();
  }
  if (stored && outcome_ && outcome_->score != subject.champion->held_out.scores[0]) {
    use_recording(*subject.champion);
  } else if (!failure.empty()) {
    notice_ = "This body has no trial, and scores nothing: " + failure;
  } else if (subject.champion && !subject.as_stored()) {
    notice_ = overridden_warning;
  }
  restart();
}

std::unique_ptr<Trial> Replay::new_trial() const {
  return std::make_unique<Trial>(creature_.body().structure, creature_.brain(), creature_.rules(),
                                 held_out_seeds().front());
}

Replay::Outcome Replay::foresee() const {
  const std::unique_ptr<Trial> trial = new_trial();
  Outcome outcome;
  while (!trial->done()) {
    if (trial->tick() <= creature_.rules().trial.schedule().warmup) outcome.start = trial->centre();
    if (trial->tick() % (ticks_per_second / strides_per_second) == 0 &&
        creature_.bars() * trial->tick() <= foresight) {
      outcome.strides.push_back(about_centre(trial->pose(), figure_));
    }
    trial->step();
  }
  if (trial->physics().diverged()) return {};
  outcome.end = trial->centre();
  outcome.score = trial->score();
  outcome.measures = trial->episode().measures();
  return outcome;
}

void Replay::use_recording(const Champion& champion) {
  const Recording& recording = champion.form.recording;
  const Structure stored = load_structure(champion.form.tables, stored_body_prefix);
  figure_ = Figure(without(stored, trial_ ? trial_->episode().props() : Structure()));
  figure_.add_props(stored);
  if (recording.frames_per_second < 1 || recording.channels < 3 * figure_.structure.joints.size() ||
      recording.values.size() < 2 * recording.channels) {
    refuse(
        "this build cannot repeat the champion's trial, and its recording does not fit its body; the file is "
        "damaged");
  }
  for (CableLook& cable : figure_.cables) cable = {};
  recording_ = recording;
  frames_per_second_ = recording.frames_per_second;
  const int last = static_cast<int>(recording.values.size() / recording.channels) - 1;
  length_ = static_cast<double>(last) / frames_per_second_;
  const auto centre = [&](int frame) {
    return centre_of_mass<float>(recorded_pose(frame), figure_.mass_shares);
  };
  const int warmed_up = std::min<int>(creature_.rules().trial.warmup * frames_per_second_, last);
  outcome_ = {champion.held_out.scores[0], {}, centre(warmed_up), centre(last)};
  for (int stride = 0; stride * frames_per_second_ <= last * strides_per_second; ++stride) {
    outcome_->strides.push_back(
        about_centre(recorded_pose(stride * frames_per_second_ / strides_per_second), figure_));
  }
  notice_ =
      fmt::format("Playing its recording: this build cannot repeat the trial, which was judged under {}",
                  champion.physics);
}

std::vector<Point> Replay::recorded_pose(int frame) const {
  std::vector<Point> pose(figure_.structure.joints.size());
  const float* values = &recording_->values[static_cast<std::size_t>(frame) * recording_->channels];
  for (std::size_t i = 0; i < pose.size(); ++i)
    pose[i] = {values[3 * i], values[3 * i + 1], values[3 * i + 2]};
  return pose;
}

void Replay::restart() {
  if (recorded()) {
    after_ = recorded_pose(0);
  } else if (live()) {
    if (trial_->tick() > 0 || altered_) trial_ = new_trial();
    after_.assign(trial_->pose().begin(), trial_->pose().end());
    figure_.feel_rest();
  } else {
    after_ = figure_.structure.pose();
  }
  figure_.trial = trial_.get();
  physics_ = creature_.rules().physics;
  altered_ = false;
  time_ = frame_ = 0;
  figure_.pose = before_ = after_;
  figure_.track = {figure_.centre()};
}

void Replay::step() {
  before_ = after_;
  ++frame_;
  if (recorded()) {
    after_ = recorded_pose(frame_);
  } else if (live()) {
    trial_->step();
    if (trial_->physics().diverged()) return;
    after_.assign(trial_->pose().begin(), trial_->pose().end());
    figure_.feel(trial_->physics());
  }
  if (figure_.track.size() == longest_track) figure_.track.erase(figure_.track.begin());
  figure_.track.push_back(centre_of_mass<float>(after_, figure_.mass_shares));
}

void Replay::seek(double seconds) {
  if (seconds < time_ && (altered_ || seconds * frames_per_second_ <= frame_ - 1 + rounding)) restart();
  const bool at_end = !altered_ && (length_ - seconds) * frames_per_second_ < rounding;
  time_ = at_end ? length_ : seconds;
  const double frames = time_ * frames_per_second_;
  while (frame_ < frames - rounding) step();

  const auto early = static_cast<float>(frame_ - frames);
  for (std::size_t i = 0; i < after_.size(); ++i) {
    figure_.pose[i] = early < rounding ? after_[i] : after_[i] + (before_[i] - after_[i]) * early;
  }
}

void Replay::change(const PhysicsSettings& physics) {
  if (!live()) return;
  trial_->physics().change(physics);
  physics_ = physics;
  altered_ = true;
}

void Replay::poke(int joint, Point velocity) {
  if (!live()) return;
  // One light bar given all of it would be torn out of the body, so the joints near it share the blow.
  const Structure& body = creature_.body().structure;
  const float reach = 0.6F * body.width();
  float mass = 0;
  for (const RigidBody& part : body.bodies) mass += part.mass();
  for (std::size_t i = 0; i < body.joints.size(); ++i) {
    const float nearness = 1.5F / (1 + fibra::length(after_[i] - after_[joint]) / reach);
    trial_->physics().push(static_cast<int>(i), velocity * (mass * figure_.mass_shares[i] * nearness));
  }
  altered_ = true;
}

void Replay::move_lamp(Point to) {
  if (!live()) return;
  trial_->episode().move_lamp(to);
  altered_ = true;
}

std::string Replay::warning() const {
  if (live() && trial_->physics().diverged()) return "The motion has diverged, which scores nothing";
  return altered_ ? "No longer the scored trial. Press R to go back to it." : notice_;
}

Focus Replay::focus() const {
  Focus focus = figure_.focus();
  if (altered_ || !outcome_) return focus;
  const auto stride = [&](int offset) {
    return outcome_->strides.begin() +
           std::clamp<int>(time_ * strides_per_second + offset, 0, outcome_->strides.size());
  };
  focus.strides = {stride(1 - strides_around), stride(2 + strides_around)};
  return focus;
}

float Replay::heading() const {
  const Point travel = outcome_ ? outcome_->end - outcome_->start : Point{};
  return horizontal_length(travel) > 10 * figure_.thickness ? std::atan2(travel.y, travel.x) : 0;
}

}  // namespace fibra::viewer
