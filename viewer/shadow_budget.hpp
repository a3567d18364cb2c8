#pragma once

namespace fibra::viewer {

// Tells when frames have been too slow for long enough to give up shadows. One slow frame, such as that in
// which a new creature grows, is not enough.
class ShadowBudget {
 public:
  [[nodiscard]] bool overdrawn(double frame_seconds) {
    slow_frames_ = frame_seconds > 1.0 / 30 ? slow_frames_ + 1 : slow_frames_ / 2;
    return slow_frames_ >= 20;
  }

 private:
  int slow_frames_ = 0;
};

}  // namespace fibra::viewer
