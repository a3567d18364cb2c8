// The cables in the screen, between the ends of its bars.
#if defined(FIBRA_PHYSICS_CABLES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FIBRA_PHYSICS_CABLES_INL
#undef FIBRA_PHYSICS_CABLES_INL
#else
#define FIBRA_PHYSICS_CABLES_INL
#endif

#include <span>
#include <vector>

#include "physics/laws.hpp"
#include "physics/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace fibra::HWY_NAMESPACE {

// Each cable stores its pull, and each end then sums its own. Adding to both ends at once would make a cable
// wait for the one before it, which mostly shares an end.
class Cables {
 public:
  // The ends outlive this, and never move in memory.
  Cables(std::span<const Cable> cables, std::span<const Vec3<Pack>> ends, const Pack& stiffness_factor,
         float dt)
      : stiffness_factor_(stiffness_factor), pulls_(cables.size()), ties_(ends.size()) {
    for (const Cable& cable : cables) {
      const Vec3<Pack>* pull = &pulls_[strands_.size()];
      ties_[cable.from].push_back({pull, 1});
      ties_[cable.to].push_back({pull, -1});
      reels_.push_back({cable.rest_length, cable.rest_length, unlimited_tension});
      strands_.push_back({&ends[cable.from], &ends[cable.to], spring_of(cable, 1.0F, dt)});
      lengths_.push_back(length(strands_.back().along()));
    }
    strands_.push_back({ends.data(), ends.data(), {}});
  }
  Cables(const Cables&) = delete;

  [[nodiscard]] std::span<Reel<Pack>> reels() { return reels_; }

  // `progress` is the step's place in its tick, from 0.
  HWY_NOINLINE void pull(float progress) {
    // Vector stores may alias anything, so the loop works on local copies of what it reads each time.
    const Pack stiffness_factor = stiffness_factor_;
    const Strand* strand = strands_.data();
    Pack* last_length = lengths_.data();
    Vec3<Pack>* on_from = pulls_.data();
    Vec3<Pack> along = strand->along();
    Pack cable_length = length(along);
    for (const Reel<Pack>& reel : reels_) {
      // A square root takes long, so the next cable's is started before this one's pull.
      const Vec3<Pack> next_along = strand[1].along();
      const Pack next_length = length(next_along);
      const Spring<Pack> spring{stiffness_factor * strand->spring.stiffness, strand->spring.damping};
      *on_from++ = cable_pull(spring, reel, progress, along, cable_length, *last_length).on_from;
      *last_length++ = cable_length;
      along = next_along;
      cable_length = next_length;
      ++strand;
    }
  }

  // N, as of the last pull.
  [[nodiscard]] HWY_INLINE Vec3<Pack> force_on(std::size_t end) const {
    Vec3<Pack> force{0.0F, 0.0F, 0.0F};
    for (const Tie& tie : ties_[end]) force += *tie.pull * tie.sign;
    return force;
  }

 private:
  struct Strand {
    const Vec3<Pack>* from;
    const Vec3<Pack>* to;
    Spring<float> spring;

    [[nodiscard]] Vec3<Pack> along() const { return *to - *from; }
  };

  struct Tie {
    const Vec3<Pack>* pull;
    float sign;
  };

  Pack stiffness_factor_;
  std::vector<Vec3<Pack>> pulls_;
  std::vector<std::vector<Tie>> ties_;  // by end
  std::vector<Strand> strands_;         // one for each cable, and a spare to look ahead to
  std::vector<Pack> lengths_;
  std::vector<Reel<Pack>> reels_;
};

}  // namespace fibra::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
