// Frames of the viewer's own work, the camera and the painter, with no physics and no drawing.
#include "bench/program.hpp"
#include "lab/subject/subject.hpp"
#include "viewer/camera/vehicle.hpp"
#include "viewer/tensegrity/painters.hpp"

namespace fibra::viewer {
namespace {

void paint_frames(const Words& words) {
  const Tensegrity creature = grow_tensegrity(find_subject(words[0]));
  Figure figure(creature.body().structure);
  for (auto& cable : figure.cables) cable.muscle = 1;
  Vehicle vehicle;
  Sketch sketch;
  for (int frames = std::stoi(words[1]); frames > 0; --frames) {
    vehicle.adjust(figure.focus(), {}, {}, {tick_seconds, tick_seconds});
    sketch.begin(Lens(vehicle.view(), {}), {}, true);
    paint_figure(figure, sketch);
  }
}

}  // namespace
}  // namespace fibra::viewer

int main(int count, char** arguments) {
  return fibra::run_bench(count, arguments, "SUBJECT FRAMES", fibra::viewer::paint_frames);
}
