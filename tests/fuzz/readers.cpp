// libFuzzer's entry points; scripts/fuzz runs them. Each reader must refuse its input with an InputError, or
// give something that can be used, and that reads the same when it has been written out again.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>

#include "base/text.hpp"
#include "evolution/experiment.hpp"
#include "exchange/exports.hpp"
#include "exchange/ntrt/file.hpp"
#include "genome/variation.hpp"
#include "lab/inspector/listing.hpp"
#include "lab/scene/netpbm.hpp"
#include "lab/scene/scene.hpp"
#include "world/tensegrity/trial.hpp"

namespace fibra {
namespace {
namespace fs = std::filesystem;

// Larger jobs are allowed, and only slow, so they are read but not run.
constexpr std::size_t most_cells_run = 1 << 18;
constexpr int most_agents_run = 20'000;
constexpr int most_steps_run = 64;  // in one tick

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

// For what Fibra itself wrote: here a refusal is a fault.
template <class Read>
auto read_back(const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw std::logic_error(error.what());
  }
}

void step_scene(const FlatScene& scene) {
  const Field field = std::visit([](const auto& world) { return world.field; }, scene.world);
  if (field.cells() > most_cells_run || field.count > most_agents_run) return;
  const std::unique_ptr<FlatWorld> world = make_world(scene, 1);
  world->step();
  for (const Agent& agent : world->agents())
    require(std::isfinite(agent.x + agent.y + agent.heading), "agents stay finite");
}

void step_creature(const Creature& creature) {
  const auto* grown = dynamic_cast<const Tensegrity*>(&creature);
  if (grown == nullptr || !grown->body().failure.empty()) return;
  if (steps_per_tick(grown->body().structure, grown->rules().physics) > most_steps_run) return;
  Trial(grown->body().structure, grown->brain(), grown->rules(), 1).step();
}

// Grows it, steps it, and checks that its listing says the same.
void use(const Subject& subject) {
  const Inspection inspection = inspect(subject, {});
  step_creature(*inspection.reading.creature);
  const Subject again = read_back([&] { return assemble(to_listing(inspection), "listed"); });
  require(again.genome == subject.genome, "a listing keeps the bits");
  require(again.recipe.settings == subject.recipe.settings, "a listing keeps the settings");
}

// The first byte picks the species. Text that is refused as bits still serves as a genome, eight bits a byte.
void fuzz_bits(const std::string& text) {
  static const std::array recipes{
      load_experiment("walk").recipe, load_experiment("light").recipe, load_experiment("evolve-slime").recipe,
      load_experiment("evolve-physarum").recipe, load_experiment("evolve-vehicle").recipe};
  Bits genome = Bits::from_bytes(text, 8 * text.size());
  try {
    genome = Bits::parse(text);
  } catch (const InputError&) {
    require(text.find_first_not_of("01") != std::string::npos, "plain bits are taken");
  }
  require(Bits::parse(genome.text()) == genome && join(split(genome)) == genome, "bits come back");
  const Recipe& recipe = recipes[static_cast<unsigned char>(text[0]) % recipes.size()];
  read_back([&] { use({"bits", genome, recipe}); });
}

void fuzz_listing(const std::string& text) { use(assemble(text, "typed")); }

void fuzz_experiment(const std::string& text) {
  const Experiment experiment = resolve_experiment(parse_document(text, "typed"));
  const std::string toml = to_toml(experiment);
  require(read_back([&] { return to_toml(resolve_experiment(parse_document(toml, "written"))); }) == toml,
          "an experiment comes back");
  Random random(1);
  use({"random", make_species(experiment.recipe)->vary(random_bits(400, random), random), experiment.recipe});
}

void fuzz_scene(const std::string& text) {
  Document document = parse_document(text, "typed");
  if (!document.is_scene()) return;
  document.values.erase("world.picture");  // it could name any file
  const Scene scene = resolve_scene(document);
  const std::string toml = scene_toml(scene);
  require(read_back([&] { return scene_toml(resolve_scene(parse_document(toml, "written"))); }) == toml,
          "a scene comes back");
  if (const auto* flat = std::get_if<NamedScene>(&scene)) step_scene(flat->scene);
}

// Hardly any change would get past the checksum, so this puts in the one that the refusal asks for.
Champion read_with_right_checksum(std::string json) {
  try {
    return champion_from_json(json, "typed");
  } catch (const InputError& error) {
    constexpr std::string_view in_message = "have the checksum ";
    constexpr std::string_view in_file = R"("checksum": ")";
    constexpr std::size_t digits = 16;
    const std::string message = error.what();
    if (message.find(in_message) == std::string::npos || json.find(in_file) == std::string::npos) throw;
    json.replace(json.find(in_file) + in_file.size(), digits, message,
                 message.find(in_message) + in_message.size(), digits);
    return champion_from_json(json, "typed");
  }
}

void fuzz_champion(const std::string& text) {
  const Champion champion = read_with_right_checksum(text);
  const Champion again = read_back([&] { return champion_from_json(champion_to_json(champion), "written"); });
  require(again.genome == champion.genome && again.recipe.settings == champion.recipe.settings,
          "a champion comes back");
  step_creature(*make_species(champion.recipe)->grow(champion.genome));
}

// Into the working folder. A model that includes anything but part.yaml could name any file.
void write_model(const fs::path& name, std::string yaml) {
  std::ranges::replace(yaml, '\r', '\n');
  for (const ntrt::Substructure& part : ntrt::parse_file(yaml, name).substructures) {
    if (part.path && *part.path != "part.yaml") refuse("it includes another file");
  }
  std::ofstream(name) << yaml;
}

// What follows a form feed is part.yaml.
void fuzz_ntrt(const std::string& text) {
  const std::size_t feed = text.find('\f');
  write_model("part.yaml", feed == std::string::npos ? "nodes:" : text.substr(feed + 1));
  write_model("model.yaml", text.substr(0, feed));
  const Tensegrity creature = grow_tensegrity(find_subject("model.yaml"));
  step_creature(creature);
  if (!creature.body().failure.empty()) return;
  for (const std::string& exported : {to_cut_list(creature), to_mjcf(creature), to_ntrt(creature)})
    require(exported.find("nan") == std::string::npos, "exports hold numbers");
}

void fuzz_netpbm(const std::string& file) {
  const auto [width, height, rgba] = read_netpbm(file);
  require(rgba.empty() || rgba.size() == static_cast<std::size_t>(width) * height, "a picture is whole");
}

using Reader = void (*)(const std::string&);
const std::map<std::string, Reader, std::less<>> readers{
    {"bits", fuzz_bits},    {"listing", fuzz_listing},   {"experiment", fuzz_experiment},
    {"scene", fuzz_scene},  {"champion", fuzz_champion}, {"ntrt", fuzz_ntrt},
    {"netpbm", fuzz_netpbm}};
Reader chosen_reader = nullptr;

}  // namespace
}  // namespace fibra

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.

// The first argument is --READER. libFuzzer leaves flags with two dashes alone.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  for (const auto& [name, reader] : fibra::readers) {
    if (*count > 1 && (*arguments)[1] == "--" + name) fibra::chosen_reader = reader;
  }
  if (fibra::chosen_reader != nullptr) return 0;
  fmt::print(stderr, "Name a reader first, such as --listing; scripts/fuzz lists them.\n");
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  try {
    fibra::chosen_reader(std::string(bytes, bytes + size));
  } catch (const fibra::InputError& error) {
    fibra::require(*error.what() != '\0', "a refusal says why");
  }
  return 0;
}

// NOLINTEND(readability-identifier-naming)
