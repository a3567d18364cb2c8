// `Pack`: one SIMD vector of floats, with the words of real.hpp. Only operations that give the same bits on
// every target are offered: none is fused or approximate, and none crosses lanes.
#if defined(FIBRA_PHYSICS_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FIBRA_PHYSICS_PACK_INL
#undef FIBRA_PHYSICS_PACK_INL
#else
#define FIBRA_PHYSICS_PACK_INL
#endif

#include <hwy/highway.h>

#include <span>

#include "physics/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace fibra::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using PackTag = hn::CappedTag<float, brood_lanes>;
inline constexpr int pack_lanes = static_cast<int>(hn::MaxLanes(PackTag()));

// Spelled out, because code compiled for the baseline, such as std::vector's, would align it to only 16
// bytes.
struct alignas(sizeof(hn::Vec<PackTag>)) Pack {
  hn::Vec<PackTag> vector;

  Pack() = default;
  Pack(hn::Vec<PackTag> lanes) : vector(lanes) {}
  Pack(float all) : vector(hn::Set(PackTag(), all)) {}

  static Pack load(const float* from) { return hn::LoadU(PackTag(), from); }
  void store(float* to) const { hn::StoreU(vector, PackTag(), to); }
};

inline Pack operator+(const Pack& a, const Pack& b) { return hn::Add(a.vector, b.vector); }
inline Pack operator-(const Pack& a, const Pack& b) { return hn::Sub(a.vector, b.vector); }
inline Pack operator*(const Pack& a, const Pack& b) { return hn::Mul(a.vector, b.vector); }
inline Pack operator/(const Pack& a, const Pack& b) { return hn::Div(a.vector, b.vector); }
inline Pack operator-(const Pack& a) { return hn::Neg(a.vector); }
inline Pack lesser(const Pack& a, const Pack& b) { return hn::Min(a.vector, b.vector); }
inline Pack greater(const Pack& a, const Pack& b) { return hn::Max(a.vector, b.vector); }
inline Pack magnitude(const Pack& a) { return hn::Abs(a.vector); }
inline Pack root(const Pack& a) { return hn::Sqrt(a.vector); }
inline Pack round_down(const Pack& a) { return hn::Floor(a.vector); }
inline Pack if_positive(const Pack& test, const Pack& then, const Pack& otherwise) {
  return hn::IfThenElse(hn::Gt(test.vector, hn::Zero(PackTag())), then.vector, otherwise.vector);
}
// Only for skipping work that would change no lane.
inline bool any_positive(const Pack& test) {
  return !hn::AllFalse(PackTag(), hn::Gt(test.vector, hn::Zero(PackTag())));
}

// Gathers value(item) of the first items into the lanes of a pack, or of the very first into a float.
template <class Real, class Item, class Function>
Real gather(std::span<const Item> items, const Function& value) {
  if constexpr (std::is_same_v<Real, Pack>) {
    std::array<float, pack_lanes> lanes{};
    for (int i = 0; i < pack_lanes; ++i) lanes[i] = value(items[i]);
    return Pack::load(lanes.data());
  } else {
    return value(items[0]);
  }
}

// The overloads above would hide those for float.
using fibra::any_positive;
using fibra::greater;
using fibra::if_positive;
using fibra::lesser;
using fibra::magnitude;
using fibra::root;
using fibra::round_down;

}  // namespace fibra::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
