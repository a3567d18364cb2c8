#pragma once

#include "lab/subject/subject.hpp"
#include "viewer/tensegrity/figure.hpp"
#include "world/tensegrity/trial.hpp"

namespace fibra::viewer {

// A creature's first held-out trial, at any moment. It steps the judge's own Trial, a whole tick at a time,
// and only blends the picture between ticks, so no speed or frame rate can change the motion.
class Replay {
 public:
  // What the whole trial comes to.
  struct Outcome {
    double score = 0;
    std::vector<Measure> measures;
    Point start{};  // the centre of mass when scoring begins
    Point end{};
    std::vector<std::vector<Point>> strides;  // poses about their centres, at even times
  };

  explicit Replay(const Subject& subject);

  // Going back runs the trial again from its start, and so undoes all meddling.
  void seek(double seconds);
  void restart();

  // These end the scored trial, and let the motion go on past its end. Only a live one takes them.
  void change(const PhysicsSettings& physics);
  void move_lamp(Point to);
  void poke(int joint, Point velocity);  // m/s, of that joint and a little less of the others

  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] double length() const { return length_; }
  [[nodiscard]] bool altered() const { return altered_; }
  [[nodiscard]] bool recorded() const { return recording_.has_value(); }
  [[nodiscard]] bool live() const { return trial_ && !recorded(); }
  [[nodiscard]] std::string warning() const;  // empty while this is the scored trial, running as it should

  [[nodiscard]] const Tensegrity& creature() const { return creature_; }
  [[nodiscard]] const PhysicsSettings& physics() const { return physics_; }
  [[nodiscard]] const Terrain<float>& terrain() const { return terrain_; }
  [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
  [[nodiscard]] float heading() const;  // rad, of the whole trial
  [[nodiscard]] Focus focus() const;
  [[nodiscard]] Figure& figure() { return figure_; }
  [[nodiscard]] const Figure& figure() const { return figure_; }

 private:
  [[nodiscard]] std::unique_ptr<Trial> new_trial() const;
  [[nodiscard]] Outcome foresee() const;
  void use_recording(const Champion& champion);
  [[nodiscard]] std::vector<Point> recorded_pose(int frame) const;
  void step();

  Tensegrity creature_;
  Figure figure_;
  PhysicsSettings physics_;
  Terrain<float> terrain_;
  std::optional<Outcome> outcome_;  // none if it takes too long to foresee
  std::string notice_;
  double length_;

  std::unique_ptr<Trial> trial_;  // none for a failed body, which stands as it grew
  std::optional<Recording> recording_;
  int frames_per_second_ = ticks_per_second;
  int frame_ = 0;
  std::vector<Point> before_;  // the poses of the frame before `frame_`, and of that one
  std::vector<Point> after_;
  double time_ = 0;
  bool altered_ = false;
};

}  // namespace fibra::viewer
