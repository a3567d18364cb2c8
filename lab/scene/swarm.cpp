#include "lab/scene/swarm.hpp"

#include <fmt/os.h>

#include <nlohmann/json.hpp>

#include "base/files.hpp"

namespace fibra {
namespace {

// A trace can be far larger than memory, so it goes straight to its file.
void run_and_trace(FlatWorld& world, std::int64_t steps, const SwarmOrder& order, const Progress& progress) {
  std::optional<fmt::buffered_file> csv;
  if (order.trace) csv.emplace(*order.trace, "wb").print("step,agent,kind,x,y,heading\n");
  for (;; world.step()) {
    const std::int64_t step = world.steps();
    if (csv && step % order.trace_every == 0) {
      for (const Agent& agent : world.agents())
        csv->print("{},{},{},{},{},{:.4f}\n", step, agent.id, agent.kind, agent.x, agent.y,
                   360 * agent.heading);
    }
    if (step == steps) break;
    if (step % (steps / 200 + 1) == 0)
      progress.show(static_cast<double>(step) / static_cast<double>(steps),
                    fmt::format("step {} of {}", step, steps));
  }
  if (csv) csv->close();
}

// A picture starts with its top row.
std::string pgm_of(const FlatWorld& world) {
  const Field& field = world.field();
  const std::vector<std::uint8_t> map = world.map();
  std::string pgm = fmt::format("P5\n{} {}\n255\n", field.width, field.height);
  for (auto row = map.end(); row != map.begin(); row -= field.width) pgm.append(row - field.width, row);
  return pgm;
}

}  // namespace

SwarmResult run_swarm(const NamedScene& named, const SwarmOrder& order, const Progress& progress) {
  const std::unique_ptr<FlatWorld> world = make_world(named.scene, named.seed);
  const std::int64_t steps = order.steps.value_or(named.scene.steps);
  try {
    run_and_trace(*world, steps, order, progress);
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), order.trace.value_or(named.name));
  }
  if (order.field) write_file(*order.field, pgm_of(*world));
  return {steps, world->agents().size(), named.seed, world->digest(), world->measures()};
}

nlohmann::ordered_json to_json(const SwarmResult& result) {
  nlohmann::ordered_json json{
      {"steps", result.steps}, {"agents", result.agents}, {"seed", result.seed}, {"digest", result.digest}};
  for (const Measure& measure : result.measures) json[measure.name] = measure.value;
  return json;
}

std::string to_text(const SwarmResult& result) {
  std::string text = fmt::format("{} agents after {} steps from seed {}; digest {}\n", result.agents,
                                 result.steps, result.seed, result.digest);
  for (const Measure& measure : result.measures)
    text += fmt::format("  {:<16} {:.4g} {}\n", measure.name, measure.value, measure.unit);
  return text;
}

}  // namespace fibra
