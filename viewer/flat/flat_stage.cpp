#include "viewer/flat/flat_stage.hpp"

#include "physics/portable_math.hpp"

namespace fibra::viewer {
namespace {

constexpr int steps_between_measures = 30;  // surveying a network takes longer than a step
constexpr double most_dabs = 64;
constexpr Colour white{255, 255, 255};

}  // namespace

Colour distinct_colour(int index) {
  constexpr std::array<Colour, 10> colours{{{255, 214, 74},
                                            {86, 214, 200},
                                            {240, 140, 200},
                                            {140, 220, 96},
                                            {255, 164, 92},
                                            {176, 156, 240},
                                            {206, 178, 146},
                                            {150, 206, 236},
                                            {160, 168, 160},
                                            {245, 245, 235}}};
  return colours.at(index);
}

void FlatStage::play_as_trial_of(const Subject& subject) {
  trial_ = true;
  if (subject.as_stored()) {
    caption_.headline = fmt::format("{:.2f} {}", subject.champion->held_out.mean, subject.champion->unit);
  } else if (subject.champion) {
    caption_.warning = overridden_warning;
  }
}

void FlatStage::meddle() {
  if (trial_) caption_.warning = "Changed by hand: this is no longer the scored trial";
}

void FlatStage::begin(const FlatScene& scene) {
  world_ = make_world(scene, named_.seed);
  named_.scene = scene;
  time_ = 0;
  measures_step_.reset();
  started();
  keep_up();
}

void FlatStage::restart_with_new_seed() {
  ++named_.seed;
  meddle();
  restart();
}

void FlatStage::advance(double seconds) {
  time_ += seconds;
  if (trial_) time_ = std::min(time_, timing().length);
  while (static_cast<double>(world_->steps() + 1) <= time_ * steps_per_second + 1e-6) {
    world_->step();
    stepped();
  }
  keep_up();
}

std::optional<Agent> FlatStage::find_agent(int id) const {
  const std::vector<Agent> agents = world_->agents();
  return id < agents.size() ? std::optional(agents[id]) : std::nullopt;
}

// The camera cuts when its agent wraps round the field, or is born again elsewhere.
void FlatStage::keep_up() {
  const std::optional<Agent> agent = look().follow < 0 ? std::nullopt : find_agent(look().follow);
  const std::optional<Vec2> before =
      std::exchange(followed_, agent ? std::optional(cells_of(*agent)) : std::nullopt);
  if (before && followed_ && (*followed_ - *before).length() > 20) ++shot_;
}

void FlatStage::follow_nearest(Vec2 cells) {
  const std::vector<Agent> agents = world_->agents();
  const auto nearest = std::ranges::min_element(
      agents, {}, [&](const Agent& agent) { return (cells_of(agent) - cells).length(); });
  look().follow = nearest == agents.end() ? -1 : nearest->id;
  keep_up();
}

Timing FlatStage::timing() const {
  const double seconds = static_cast<double>(named_.scene.steps) / steps_per_second;
  return {trial_ ? seconds : 0, 1.0 / steps_per_second, seconds, seconds};
}

Point FlatStage::place_of(Vec2 cells, double height) const {
  const Field& field = world_->field();
  return Point{static_cast<float>(cells.x - field.width / 2.0),
               static_cast<float>(cells.y - field.height / 2.0), static_cast<float>(height)} *
         metres_per_cell;
}

Focus FlatStage::focus() const {
  const Field& field = world_->field();
  const double reach = std::min(45, std::max(field.width, field.height) / 8 + 1);
  const Vec2 low = followed_ ? *followed_ - Vec2{reach, reach} : Vec2{};
  // The strip above the field is for the caption.
  const Vec2 high =
      followed_ ? *followed_ + Vec2{reach, reach} : Vec2{1.0 * field.width, 1.12 * field.height};
  return {
      .centre = place_of((low + high) * 0.5),
      .points = {place_of(low), place_of(high), place_of(Vec2{low.x, high.y}), place_of(Vec2{high.x, low.y})},
      .fill = followed_ ? 0.6F : 0.96F,
      .elevation = followed_ ? 0.9F : quarter_turn,
      .shot = shot_};
}

Backdrop FlatStage::backdrop() const { return {.landscape = false, .haze = colour_of(look().background)}; }

Caption FlatStage::caption() const {
  return {caption_.headline, fmt::format("{}, step {}{}", cast(), world_->steps(), measures_),
          caption_.warning};
}

void FlatStage::paint(Sketch& sketch) {
  const std::int64_t step = world_->steps();
  if (!measures_step_ || (step != measures_step_ &&
                          (step - *measures_step_ >= steps_between_measures || step == named_.scene.steps))) {
    measures_step_ = step;
    measures_.clear();
    for (Measure& measure : world_->measures()) {
      std::ranges::replace(measure.name, '_', ' ');
      measures_ += fmt::format(" · {} {:.4g}", measure.name, std::round(100 * measure.value) / 100);
    }
  }
  paint_world(sketch);
  if (followed_)
    paint_ring(sketch, {followed_->x, followed_->y, world_->field().width > 200 ? 7.0 : 3.5}, white);
}

void FlatStage::lay_canvas(int width, int height, Vec2 from, Vec2 to, bool smooth) {
  canvas_ = std::make_unique<Canvas>(width, height, place_of(from), place_of(to), smooth);
}

// A beetle with two pale eyes.
void FlatStage::paint_body(Sketch& sketch, const Agent& agent, double radius, Colour colour) const {
  const auto size = static_cast<float>(radius) * metres_per_cell;
  const Direction way = direction_of(agent.heading);
  const Point ahead = Point{way.cosine, way.sine, 0} * size;
  const Point left{-ahead.y, ahead.x, 0};
  const Point middle = place_of(agent, 0.8 * radius);
  sketch.ellipsoid(middle - ahead * 1.2F, middle + ahead * 1.2F, 0.8F * size, colour);
  if (size < 1.5F * sketch.lens().metres_per_pixel(middle)) return;
  for (const float side : {-0.42F, 0.42F})
    sketch.ball(middle + ahead * 0.8F + left * side + Point{0, 0, 0.4F * size}, 0.28F * size, white);
}

void FlatStage::paint_border(Sketch& sketch) const {
  const auto corner = [&](double x, double y) {
    return place_of(Vec2{x * world_->field().width, y * world_->field().height});
  };
  const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1), corner(0, 0)};
  for (int side = 0; side < 4; ++side)
    sketch.floor_path(std::span(corners).subspan(side, 2), 0, wall_colour, wall_colour);
}

void FlatStage::paint_ring(Sketch& sketch, const Disc& disc, Colour colour) const {
  sketch.floor_ring(place_of(Vec2{disc.x, disc.y}), static_cast<float>(disc.radius) * metres_per_cell, 0,
                    colour);
}

bool FlatStage::touch(const Touch& touch, const Lens& /*lens*/) {
  if (!touch.floor) return false;
  const Field& field = world_->field();
  const auto along = [](float metres, int side) {
    return std::clamp(std::round(10 * metres / metres_per_cell) / 10.0 + side / 2.0, any_place.low,
                      any_place.high);
  };
  const Vec2 cells{along(touch.floor->x, field.width), along(touch.floor->y, field.height)};
  const Vec2 before = std::exchange(pointer_, cells);
  if (touch.control || tool_ == tools().size()) {
    if (touch.kind == Touch::Kind::Click) follow_nearest(cells);
    return false;
  }
  if (touch.kind == Touch::Kind::Drag) {
    // A quick stroke must leave no gaps.
    const double dabs = std::min(std::ceil(2 * (cells - before).length() / look().brush), most_dabs);
    for (int dab = 1; dab < dabs; ++dab) use_tool(tool_, touch, before + (cells - before) * (dab / dabs));
  }
  return use_tool(tool_, touch, cells);
}

void FlatStage::key(char letter) {
  if (letter == 'w') save();
}

std::vector<Hint> FlatStage::hints() const {
  std::vector<Hint> hints{{"W", "write the scene to a new TOML file"},
                          {"Ctrl-click", "follow the nearest agent"}};
  for (const Tool& tool : tools()) hints.push_back({fmt::format("{} tool", tool.name), tool.help});
  return hints;
}

}  // namespace fibra::viewer
