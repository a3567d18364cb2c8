#include "embryology/growth.hpp"

#include <algorithm>
#include <numeric>

#include "embryology/effects.hpp"
#include "embryology/resting.hpp"
#include "embryology/scaffold.hpp"
#include "embryology/settling.hpp"
#include "genome/words.hpp"

namespace fibra {
namespace {

constexpr float default_tension = 0.2F;

std::string_view kind_name(BrickKind kind) { return kind == BrickKind::Prism ? "prism" : "six-bar"; }

// Acts out the body's words, in order, on a scaffold.
class Grower {
 public:
  Grower(Embryo& embryo, const BodySettings& settings)
      : embryo_(embryo), settings_(settings), scaffold_(choose_egg(), settings.max_bars) {}

  void run() {
    for (Gene& gene : embryo_.genes) {
      gene.brick = dead_depth_ > 0 ? dead_limb : current_;
      act(gene);
    }
    embryo_.body = scaffold_.build(settings_, choose_tension());
    embryo_.body.replicas = std::move(replicas_);
  }

 private:
  BrickKind choose_egg() {
    const Gene* gene = embryo_.last_of(Act::TuneEgg);
    const bool free = settings_.egg == Egg::Evolved && settings_.max_bars >= 6;
    if (gene != nullptr && free) {
      const auto kind = static_cast<BrickKind>(gene->meaning.pick(0));
      embryo_.effects[gene->word] = acted("the egg is a {}", kind_name(kind));
      return kind;
    }
    if (gene != nullptr) embryo_.effects[gene->word] = skipped("the experiment fixes the egg");
    if (settings_.egg == Egg::ThreeBar) return BrickKind::Other;
    return settings_.egg == Egg::Prism || settings_.max_bars < 6 ? BrickKind::Prism : BrickKind::SixBar;
  }

  float choose_tension() {
    const Gene* gene = embryo_.last_of(Act::TuneTension);
    if (gene == nullptr) return default_tension;
    const float tension = std::clamp(static_cast<float>(gene->meaning.values[0]), 0.01F, 0.9F);
    embryo_.effects[gene->word] = acted("every cable is cut {:.1f}% short", 100 * tension);
    return tension;
  }

  void act(const Gene& gene) {
    WordEffect& effect = embryo_.effects[gene.word];
    if (gene.act == Act::Bud) effect = bud(gene);
    if (gene.act == Act::Climb) effect = climb();
    if (gene.act != Act::Grow && gene.act != Act::Brace && gene.act != Act::Replicate) return;
    effect = gene.brick == dead_limb  ? skipped("it lies in a dead limb")
             : gene.act == Act::Grow  ? grow(gene)
             : gene.act == Act::Brace ? brace(gene)
                                      : replicate(gene);
  }

  // A bud with no room still acts: it keeps the words meant for its brick off the parent.
  WordEffect bud(const Gene& gene) {
    if (dead_depth_ > 0) {
      ++dead_depth_;
      return acted("goes one brick deeper into the dead limb");
    }
    const int face = scaffold_.free_face(current_, gene.meaning.pick(0));
    const auto kind = static_cast<BrickKind>(gene.meaning.pick(1));
    if (const auto reason = scaffold_.bud(current_, face, kind, gene.word)) {
      dead_depth_ = 1;
      return acted("opens a dead limb, whose words do nothing: {}", *reason);
    }
    const int parent = std::exchange(current_, newest());
    return acted("a {} grows on face {} of brick {}, as brick {}", kind_name(kind), face, parent, current_);
  }

  WordEffect climb() {
    if (dead_depth_ > 0) {
      return --dead_depth_ > 0 ? acted("climbs one brick within the dead limb")
                               : acted("leaves the dead limb for brick {}", current_);
    }
    if (current_ == 0) return skipped("the egg has no parent");
    current_ = scaffold_.bricks()[current_].parent;
    return acted("climbs to brick {}", current_);
  }

  WordEffect grow(const Gene& gene) {
    const Scaffold::Node& brick = scaffold_.bricks()[current_];
    const int bars = shape_of(brick.kind).bars();
    const bool whole = gene.meaning.pick(0) == whole_brick;
    const int part = whole ? whole_brick : gene.meaning.pick(0) % bars;
    const bool longer = gene.meaning.pick(1) == 1;
    const std::string name =
        whole ? fmt::format("brick {}", current_) : fmt::format("bar {} of brick {}", part, current_);
    int& notches = scaffold_.notches(current_, part);
    if (notches == (longer ? max_notches : -max_notches))
      return skipped("{} cannot get {}", name, longer ? "longer" : "shorter");
    notches += longer ? 1 : -1;
    const int first_bar = brick.first_joint / 2;
    auto& grow_words = embryo_.bar_grow_words;
    grow_words.resize(std::max<std::size_t>(grow_words.size(), first_bar + bars));
    for (int bar = 0; bar < bars; ++bar) {
      if (whole || bar == part) grow_words[first_bar + bar].push_back(gene.word);
    }
    return acted("{} {} {:.0f}%", name, longer ? "grows" : "shrinks",
                 100 * ((whole ? brick_notch : bar_notch) - 1));
  }

  WordEffect brace(const Gene& gene) {
    const auto tie = scaffold_.brace(current_, gene.meaning.pick(0), gene.meaning.pick(1), gene.word);
    if (!tie) return skipped("no untied joint of another brick is near");
    return acted("a new cable ties joint {} to joint {}", (*tie)[0], (*tie)[1]);
  }

  WordEffect replicate(const Gene& gene) {
    if (current_ == 0) return skipped("the egg is no limb");
    const int parent = scaffold_.bricks()[current_].parent;
    const int face = scaffold_.free_face(parent, gene.meaning.pick(0));
    const int first_copy = newest() + 1;
    if (const auto reason = copy(current_, parent, face, gene.word)) return skipped("{}", *reason);
    return acted("copies the limb at brick {} to face {} of brick {}, as brick {}, {:.0f}° late", current_,
                 face, parent, first_copy, 360 * gene.meaning.values[1]);
  }

  // Copies as much of the limb as has room.
  std::optional<std::string> copy(int original, int parent, int face, int word) {
    const Scaffold::Node node = scaffold_.bricks()[original];
    if (auto reason = scaffold_.bud(parent, face, node.kind, word)) return reason;
    const int twin = newest();
    for (int part = 0; part <= whole_brick; ++part) scaffold_.notches(twin, part) = node.notches.at(part);
    replicas_.push_back({word, original, twin});
    for (const int child : node.children) copy(child, twin, scaffold_.bricks()[child].face, word);
    return std::nullopt;
  }

  [[nodiscard]] int newest() const { return static_cast<int>(scaffold_.bricks().size() - 1); }

  Embryo& embryo_;
  const BodySettings& settings_;
  Scaffold scaffold_;
  std::vector<Replica> replicas_;
  int current_ = 0;
  int dead_depth_ = 0;
};

Body stored_body(const Structure& egg) {
  Body body{.structure = egg,
            .bricks = {{.kind = BrickKind::Other, .cables = std::vector<int>(egg.cables.size())}}};
  std::iota(body.bricks[0].cables.begin(), body.bricks[0].cables.end(), 0);
  body.bar_words.assign(egg.bar_count(), from_egg);
  body.cable_words.assign(egg.cables.size(), from_egg);
  if (egg.bodies.empty()) body.failure = "it has no rod, box or sphere";
  return body;
}

}  // namespace

const Gene* Embryo::last_of(Act act) {
  const Gene* last = nullptr;
  for (const Gene& gene : genes) last = gene.act == act ? &gene : last;
  for (const Gene& gene : genes) {
    if (gene.act == act && &gene != last) effects[gene.word] = skipped("word {} overrides it", last->word);
  }
  return last;
}

Embryo shape_body(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings) {
  Embryo embryo{.genes = read_genes(split(genome).words, lexicon)};
  embryo.effects.resize(embryo.genes.size());
  for (Gene& gene : embryo.genes) {
    if (gene.act == Act::Nothing || lexicon.stage(gene.meaning) != Stage::Body || !settings.fixed_shape())
      continue;
    gene.act = Act::Nothing;
    embryo.effects[gene.word] = skipped("the body is frozen");
  }
  if (settings.egg == Egg::Stored) {
    embryo.body = stored_body(settings.stored_egg);
  } else {
    Grower(embryo, settings).run();
  }
  embryo.bar_grow_words.resize(embryo.body.bar_words.size());
  return embryo;
}

Embryo grow_body(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings) {
  Embryo embryo = shape_body(genome, lexicon, settings);
  if (settings.egg != Egg::Stored) {
    embryo.body.failure = settle(embryo.body.structure).value_or("");
    lay_down(embryo.body.structure);
  }
  return embryo;
}

}  // namespace fibra
