#pragma once

namespace fibra::viewer {

// Gives up shadows when frames stay slow, and takes them back when there is time to spare. One slow frame,
// such as that in which a new creature grows, changes nothing.
class ShadowBudget {
 public:
  [[nodiscard]] bool allows_shadows_after(double frame_seconds) {
    const bool against = shadows_ ? frame_seconds > 1.0 / 30 : frame_seconds < 1.0 / 45;
    frames_against_ = against ? frames_against_ + 1 : frames_against_ / 2;
    if (frames_against_ == (shadows_ ? 20 : 120)) {
      shadows_ = !shadows_;
      frames_against_ = 0;
    }
    return shadows_;
  }

 private:
  bool shadows_ = true;
  int frames_against_ = 0;
};

}  // namespace fibra::viewer
