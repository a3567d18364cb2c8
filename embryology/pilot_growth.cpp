#include "embryology/pilot_growth.hpp"

#include <algorithm>

#include "embryology/effects.hpp"
#include "embryology/network_growth.hpp"

namespace fibra {
namespace {

// A trait of the pilot, and the controllers that have a use for it.
struct Dial {
  Act act;
  float Pilot::*value;
  std::string_view name;
  std::vector<Controller> users;  // empty for all
};

const std::vector<Dial> dials{
    {Act::TuneGain, &Pilot::gain, "gain"},
    {Act::TuneSmoothing, &Pilot::smoothing, "smoothing"},
    {Act::TuneReach, &Pilot::reach, "reach", {Controller::Slime, Controller::Physarum, Controller::Walker}},
    {Act::TuneThreshold, &Pilot::threshold, "threshold", {Controller::Physarum}},
};

const std::string& name_of(Controller controller) {
  return controller_names.at(static_cast<std::size_t>(controller));
}

class PilotGrower {
 public:
  PilotGrower(Embryo& embryo, const Lexicon& lexicon)
      : embryo_(embryo),
        lexicon_(lexicon),
        pilot_(embryo.pilot.emplace()),
        ends_(2 * embryo.body.structure.bar_count()) {}

  void run(const SenseSettings& senses) {
    choose_controller(senses.controllers);
    place_sensors();
    for (const Dial& dial : dials) tune(dial);
    grow_network();
  }

 private:
  void choose_controller(const std::vector<Controller>& allowed) {
    const Gene* gene = embryo_.last_of(Act::TuneController);
    const std::size_t pick = gene == nullptr ? 0 : gene->meaning.pick(0);
    // Words name one of four; where that one is not allowed, they count round those that are.
    const bool named = gene != nullptr && std::ranges::count(allowed, static_cast<Controller>(pick)) > 0;
    pilot_.controller = named ? static_cast<Controller>(pick) : allowed[pick % allowed.size()];
    const bool free = gene != nullptr && allowed.size() > 1;
    if (gene != nullptr) {
      embryo_.effects[gene->word] = free ? acted("the controller is a {}", name_of(pilot_.controller))
                                         : skipped("the experiment fixes the controller");
    }
    embryo_.pilot_parts.push_back(
        {"controller", 0, "controller", name_of(pilot_.controller), free ? gene->word : from_egg});
  }

  [[nodiscard]] std::string sensor_name(std::size_t index) const {
    if (pilot_.controller == Controller::Vehicle) return fmt::format("eye {}", index);
    constexpr std::array sides{"left", "right", "middle"};
    return pilot_.controller == Controller::Walker ? fmt::format("feeler {}", index)
                                                   : fmt::format("{} feeler", sides.at(index));
  }

  // The egg's own sensors are on its first bars, so that left and right start a whole bar apart.
  void place_sensors() {
    constexpr std::array most_sensors{max_eyes, 3, 2, max_sensors};
    constexpr std::array egg_ends{0, 1, 4, 5, 8, 9, 2, 3};
    const int most = most_sensors.at(static_cast<std::size_t>(pilot_.controller));
    std::vector<const Gene*> placers(pilot_.controller == Controller::Vehicle ? 2 : most);
    for (const Gene& gene : embryo_.genes) {
      if (gene.act != Act::Sensor) continue;
      embryo_.effects[gene.word] = gene.brick == dead_limb ? skipped("it lies in a dead limb")
                                                           : skipped("a later word moves that sensor");
      if (gene.brick == dead_limb) continue;
      const std::size_t index = gene.meaning.pick(0) % most;
      placers.resize(std::max(placers.size(), index + 1));
      placers[index] = &gene;
    }
    for (std::size_t index = 0; index < placers.size(); ++index) {
      const Gene* gene = placers[index];
      const int end = gene == nullptr ? egg_ends.at(index) % ends_of(0)
                                      : 2 * embryo_.body.bricks[gene->brick].first_bar +
                                            gene->meaning.pick(1) % ends_of(gene->brick);
      const std::string place = fmt::format("on end {} of bar {}", end % 2, end / 2);
      pilot_.sensors.push_back(end);
      embryo_.pilot_parts.push_back({"sensor", static_cast<int>(index), sensor_name(index), place,
                                     gene == nullptr ? from_egg : gene->word});
      if (gene != nullptr) embryo_.effects[gene->word] = acted("{} sits {}", sensor_name(index), place);
    }
  }

  [[nodiscard]] int ends_of(std::size_t brick) const {
    const std::vector<Brick>& bricks = embryo_.body.bricks;
    return (brick + 1 < bricks.size() ? 2 * bricks[brick + 1].first_bar : ends_) -
           2 * bricks[brick].first_bar;
  }

  void tune(const Dial& dial) {
    const Gene* gene = embryo_.last_of(dial.act);
    if (!dial.users.empty() && std::ranges::count(dial.users, pilot_.controller) == 0) {
      if (gene != nullptr)
        embryo_.effects[gene->word] = skipped("a {} has no {}", name_of(pilot_.controller), dial.name);
      return;
    }
    if (gene != nullptr) {
      pilot_.*dial.value = std::max(0.0F, static_cast<float>(gene->meaning.values[0]));
      embryo_.effects[gene->word] = acted("the controller's {} is {:.3g}", dial.name, pilot_.*dial.value);
    }
    const auto index = 1 + static_cast<int>(std::ranges::count(embryo_.pilot_parts, "trait",
                                                               &Part::kind));  // the tempo is 0
    embryo_.pilot_parts.push_back({"trait", index, std::string(dial.name),
                                   fmt::format("{:.3g}", pilot_.*dial.value),
                                   gene == nullptr ? from_egg : gene->word});
  }

  void grow_network() {
    const bool vehicle = pilot_.controller == Controller::Vehicle;
    NetworkGrowth growth;
    for (std::size_t eye = 0; vehicle && eye < pilot_.sensors.size(); ++eye) growth.add_eye();
    for (const Gene& gene : embryo_.genes) {
      if (gene.act != Act::Network) continue;
      embryo_.effects[gene.word] = vehicle ? growth.act(lexicon_, gene.meaning, gene.word).value()
                                           : skipped("only a vehicle has neurodes and wires");
    }
    if (!vehicle) return;
    // The egg is born as Braitenberg's light seeker, with crossed wires. Words add to that.
    pilot_.network = growth.network();
    pilot_.network.units[right_motor].weights[from_eye(0)] += 1;
    pilot_.network.units[left_motor].weights[from_eye(1)] += 1;
    std::ranges::copy(growth.parts(), std::back_inserter(embryo_.pilot_parts));
    embryo_.pilot_parts.push_back(
        {"wire", growth.wire_count(), "inborn wire from eye 0 to right motor", "weight +1.000"});
    embryo_.pilot_parts.push_back(
        {"wire", growth.wire_count() + 1, "inborn wire from eye 1 to left motor", "weight +1.000"});
  }

  Embryo& embryo_;
  const Lexicon& lexicon_;
  Pilot& pilot_;
  int ends_;
};

}  // namespace

void grow_pilot(Embryo& embryo, const Lexicon& lexicon, const SenseSettings& senses) {
  if (!senses.controllers.empty() && embryo.body.structure.bar_count() > 0) {
    PilotGrower(embryo, lexicon).run(senses);
    return;
  }
  for (Gene& gene : embryo.genes) {
    if (gene.act != Act::Sense && !shapes_pilot(gene.act)) continue;
    gene.act = Act::Nothing;
    embryo.effects[gene.word] = skipped("this task has nothing to sense");
  }
}

}  // namespace fibra
