#include "embryology/wiring.hpp"

#include <algorithm>

#include "physics/portable_math.hpp"

namespace fibra {
namespace {

// One value for each cable slot of each brick.
template <class Value>
class BySlot {
 public:
  explicit BySlot(const Body& body) {
    starts_.reserve(body.bricks.size() + 1);
    starts_.push_back(0);
    for (const Brick& brick : body.bricks) starts_.push_back(starts_.back() + brick.cables.size());
    values_.resize(starts_.back());
  }

  std::span<Value> operator[](int brick) {
    return {values_.data() + starts_[brick], starts_[brick + 1] - starts_[brick]};
  }

 private:
  std::vector<std::size_t> starts_;
  std::vector<Value> values_;
};

auto replicas_of(const Gene& gene, const Body& body) {
  return std::ranges::equal_range(body.replicas, gene.word, {}, &Replica::word);
}

// A later phase is a later peak: the rest length follows cos(clock - phase).
Muscle delayed(Muscle muscle, const Direction& lag) {
  const float cosine = muscle.cosine;
  muscle.cosine = cosine * lag.cosine - muscle.sine * lag.sine;
  muscle.sine = cosine * lag.sine + muscle.sine * lag.cosine;
  return muscle;
}

void replicate(const Gene& gene, const Body& body, BySlot<Muscle>& slots) {
  const Direction lag = direction_of(gene.meaning.values[1]);
  for (const Replica& replica : replicas_of(gene, body)) {
    std::ranges::transform(slots[replica.original], slots[replica.copy].begin(),
                           [&](const Muscle& muscle) { return delayed(muscle, lag); });
  }
}

void connect(const Gene& gene, Muscle& muscle) {
  const Direction phase = direction_of(gene.meaning.values[1]);
  muscle.cosine += phase.cosine;
  muscle.sine += phase.sine;
  muscle.word = gene.word;
}

void add_rein(const Gene& gene, Muscle& muscle) {
  Rein& rein = muscle.reins.at(gene.meaning.pick(1));
  (gene.meaning.pick(2) == 0 ? rein.shift : rein.swing) += static_cast<float>(gene.meaning.values[3]);
  muscle.word = gene.word;
}

Muscle within_full_stroke(Muscle muscle) {
  for (Rein& rein : muscle.reins) rein = {clamped(rein.shift, -1.0F, 1.0F), clamped(rein.swing, -1.0F, 1.0F)};
  const float size = greater(root(muscle.cosine * muscle.cosine + muscle.sine * muscle.sine), 1.0F);
  muscle.cosine /= size;
  muscle.sine /= size;
  return muscle;
}

}  // namespace

int slot_of(const Gene& gene, const Body& body) {
  if (gene.brick == dead_limb || body.bricks[gene.brick].cables.empty()) return -1;
  return gene.meaning.pick(0) % static_cast<int>(body.bricks[gene.brick].cables.size());
}

Brain grow_brain(std::span<const Gene> genes, const Body& body, const MuscleSettings& muscles) {
  Brain brain{.muscles = std::vector<Muscle>(body.structure.cables.size())};
  BySlot<Muscle> slots(body);
  for (const Gene& gene : genes) {
    if (gene.act == Act::TuneTempo) brain.tempo = static_cast<float>(gene.meaning.values[0]);
    if (gene.act == Act::Replicate) replicate(gene, body, slots);
    if (!wires_cable(gene.act)) continue;
    if (const int slot = slot_of(gene, body); slot >= 0)
      (gene.act == Act::Connect ? connect : add_rein)(gene, slots[gene.brick][slot]);
  }
  brain.tempo = std::clamp(brain.tempo, muscles.min_tempo, muscles.max_tempo);
  for (int brick = 0; brick < body.bricks.size(); ++brick) {
    const std::vector<int>& cables = body.bricks[brick].cables;
    for (std::size_t slot = 0; slot < cables.size(); ++slot) {
      if (cables[slot] >= 0) brain.muscles[cables[slot]] = within_full_stroke(slots[brick][slot]);
    }
  }
  return brain;
}

// Backwards, because a slot whose cable is gone still counts if a later word copies it to one that has a
// cable.
std::vector<bool> shapes_brain(std::span<const Gene> genes, const Body& body) {
  BySlot<char> reaches_cable(body);
  for (int brick = 0; brick < body.bricks.size(); ++brick) {
    std::ranges::transform(body.bricks[brick].cables, reaches_cable[brick].begin(),
                           [](int cable) { return cable >= 0; });
  }
  std::vector<bool> matters(genes.size());
  bool tempo_set = false;
  for (std::size_t i = genes.size(); i-- > 0;) {
    const Gene& gene = genes[i];
    if (gene.act == Act::TuneTempo) matters[i] = !std::exchange(tempo_set, true);
    if (wires_cable(gene.act))
      matters[i] = slot_of(gene, body) >= 0 && reaches_cable[gene.brick][slot_of(gene, body)] != 0;
    if (gene.act != Act::Replicate) continue;
    for (const Replica& replica : replicas_of(gene, body)) {
      matters[i] = true;
      const std::span<char> original = reaches_cable[replica.original];
      std::ranges::transform(original, reaches_cable[replica.copy], original.begin(), std::logical_or());
    }
  }
  return matters;
}

}  // namespace fibra
