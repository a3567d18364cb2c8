#include "embryology/explain.hpp"

#include <algorithm>

#include "embryology/effects.hpp"
#include "embryology/wiring.hpp"
#include "physics/portable_math.hpp"

namespace fibra {
namespace {

constexpr std::array output_names{"turn", "step"};

WordEffect wiring_effect(const Gene& gene, const Body& body, bool matters) {
  if (gene.brick == dead_limb) return skipped("it lies in a dead limb");
  const int slot = slot_of(gene, body);
  if (slot < 0) return skipped("the body has no cables");
  if (!matters) return skipped("a join replaced cable {} of brick {}", slot, gene.brick);
  if (gene.act == Act::Sense) {
    return acted("the controller's {} {} cable {} of brick {} by {:+.2f}",
                 output_names.at(gene.meaning.pick(1)),
                 gene.meaning.pick(2) == 0 ? "shifts" : "widens the swing of", slot, gene.brick,
                 gene.meaning.values[3]);
  }
  return acted("cable {} of brick {} is a muscle, longest at {:.0f}°", slot, gene.brick,
               360 * gene.meaning.values[1]);
}

std::vector<WordEffect> word_effects(const Embryo& embryo, const Brain& brain) {
  std::vector<WordEffect> effects = embryo.effects;
  const std::vector<bool> matters = shapes_brain(embryo.genes, embryo.body);
  for (const Gene& gene : embryo.genes) {
    if (wires_cable(gene.act)) effects[gene.word] = wiring_effect(gene, embryo.body, matters[gene.word]);
    if (gene.act == Act::TuneTempo) {
      effects[gene.word] = matters[gene.word] ? acted("the clock runs at {:.2f} Hz", brain.tempo)
                                              : skipped("a later word overrides it");
    }
  }
  return effects;
}

void add_bars(const Embryo& embryo, std::vector<Part>& parts) {
  const Body& body = embryo.body;
  int index = 0;
  for (const Shape& shape : body.structure.rods()) {
    const auto brick = std::ranges::upper_bound(body.bricks, index, {}, &Brick::first_bar) - 1;
    parts.push_back({"bar", index,
                     fmt::format("bar {} of brick {}", index - brick->first_bar, brick - body.bricks.begin()),
                     fmt::format("{:.3g} m, {:.3g} kg", body.structure.span(shape), shape.mass),
                     body.bar_words[index], embryo.bar_grow_words[index]});
    ++index;
  }
}

std::string cable_state(const Structure& structure, const Cable& cable, const Muscle& muscle) {
  std::string state =
      fmt::format("length {:.3g} m, rest length {:.3g} m, stiffness {:.4g} N/m, tension {:.3g} N",
                  structure.length(cable), cable.rest_length, cable.stiffness, structure.tension(cable));
  if (!muscle.active()) return state;
  const double turns = turns_of(muscle.cosine, muscle.sine);
  state += fmt::format("; a muscle with {:.0f}% of the stroke, longest at {:.0f}°",
                       100 * root(muscle.cosine * muscle.cosine + muscle.sine * muscle.sine),
                       360 * (turns - std::floor(turns)));
  for (std::size_t output = 0; output < muscle.reins.size(); ++output) {
    const Rein& rein = muscle.reins.at(output);
    if (rein != Rein())
      state +=
          fmt::format("; {}: shift {:+.2f}, swing {:+.2f}", output_names.at(output), rein.shift, rein.swing);
  }
  return state;
}

void add_cables(const Embryo& embryo, const Brain& brain, std::vector<Part>& parts) {
  const Body& body = embryo.body;
  const std::size_t first = parts.size();
  for (int i = 0; i < body.structure.cables.size(); ++i) {
    const Cable& cable = body.structure.cables[i];
    parts.push_back({"cable", i, fmt::format("brace from joint {} to joint {}", cable.from, cable.to),
                     cable_state(body.structure, cable, brain.muscles[i]), body.cable_words[i]});
  }
  for (std::size_t brick = 0; brick < body.bricks.size(); ++brick) {
    const std::vector<int>& cables = body.bricks[brick].cables;
    for (std::size_t slot = 0; slot < cables.size(); ++slot) {
      if (cables[slot] >= 0)
        parts[first + cables[slot]].name = fmt::format("cable {} of brick {}", slot, brick);
    }
  }
  for (const Gene& gene : embryo.genes) {
    if (!wires_cable(gene.act) || slot_of(gene, body) < 0) continue;
    const int cable = body.bricks[gene.brick].cables[slot_of(gene, body)];
    if (cable >= 0) parts[first + cable].shaped_by.push_back(gene.word);
  }
  // A copied muscle was wired on its original.
  for (std::size_t i = 0; i < brain.muscles.size(); ++i) {
    std::vector<int>& words = parts[first + i].shaped_by;
    if (brain.muscles[i].active() && words.empty()) words.push_back(brain.muscles[i].word);
  }
}

std::string steering_summary(const Brain& brain) {
  if (!brain.pilot) return "";
  const auto reined = [](const Muscle& muscle) { return muscle.reins != Muscle().reins; };
  return fmt::format("; a {} with {} sensors steers {} of them",
                     controller_names.at(static_cast<std::size_t>(brain.pilot->controller)),
                     brain.pilot->sensors.size(), std::ranges::count_if(brain.muscles, reined));
}

std::string summary(const Body& body, const Brain& brain) {
  const std::size_t bricks = body.bricks.size();
  return fmt::format("{} bars in {} brick{}, {} cables, {} of them muscles, at {:.2f} Hz{}{}{}",
                     body.structure.bar_count(), bricks, bricks == 1 ? "" : "s", brain.muscles.size(),
                     std::ranges::count_if(brain.muscles, &Muscle::active), brain.tempo,
                     steering_summary(brain), body.failure.empty() ? "" : "; it scores worst, because ",
                     body.failure);
}

}  // namespace

Explanation explain_growth(const Embryo& embryo, const Brain& brain) {
  Explanation explanation{.words = word_effects(embryo, brain), .summary = summary(embryo.body, brain)};
  add_bars(embryo, explanation.parts);
  add_cables(embryo, brain, explanation.parts);
  Part& clock =
      explanation.parts.emplace_back(Part{"trait", 0, "tempo", fmt::format("{:.3f} Hz", brain.tempo)});
  for (const Gene& gene : embryo.genes) clock.word = gene.act == Act::TuneTempo ? gene.word : clock.word;
  std::ranges::copy(embryo.pilot_parts, std::back_inserter(explanation.parts));
  return explanation;
}

}  // namespace fibra
