#include "viewer/player.hpp"

#include <algorithm>

namespace fibra::viewer {

void Player::play(std::unique_ptr<Stage> stage) {
  stage_ = std::move(stage);
  rest_ = 0;
  const CameraMode mode = vehicle.mode;
  vehicle = Vehicle();
  vehicle.mode = mode;
}

bool Player::ended() const {
  const double length = stage_->timing().length;
  return length > 0 && stage_->time() >= length;
}

void Player::advance(double real_seconds, Clock::time_point deadline) {
  constexpr double longest_tick = 1.0 / 60;
  constexpr double rest_before_repeat = 1.5;
  rest_ = ended() && !paused ? rest_ + real_seconds : 0;
  if (repeats && rest_ > rest_before_repeat) restart();
  adjust_camera({});

  const double staged_seconds = paused ? 0 : real_seconds * speed;
  const int ticks = static_cast<int>(std::ceil(std::max(real_seconds, staged_seconds) / longest_tick - 1e-6));
  for (int tick = 0; tick < ticks && (tick == 0 || Clock::now() < deadline); ++tick) {
    const double staged = ended() ? 0 : staged_seconds / ticks;
    if (staged > 0) stage_->advance(staged);
    adjust_camera({static_cast<float>(real_seconds / ticks), static_cast<float>(staged)});
  }
}

void Player::seek(double seconds) {
  const double length = stage_->timing().length;
  seconds = std::clamp(seconds, 0.0, length > 0 ? length : INFINITY);
  if (std::abs(seconds - stage_->time()) > 0.1) vehicle.cut();
  stage_->seek(seconds);
}

void Player::restart() {
  stage_->restart();
  vehicle.cut();
}

void Player::adjust_camera(Elapsed elapsed) {
  const Focus focus = stage_->focus();
  frame.covered_left = plain ? 0 : focus.covered_left * frame.width;
  vehicle.adjust(focus, stage_->backdrop().terrain, frame, elapsed);
}

const Sketch& Player::paint() {
  adjust_camera({});
  sketch_.begin(Lens(vehicle.view(), frame), stage_->backdrop(), shadows);
  stage_->paint(sketch_);
  return sketch_;
}

}  // namespace fibra::viewer
