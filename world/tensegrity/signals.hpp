// What a tensegrity's sensors read, the same in its task and in the paddock.
#pragma once

#include "physics/vec3.hpp"

namespace fibra {

// It falls with the square of distance, but stays finite within the lamp.
template <class Real>
[[nodiscard]] Real lamp_light(const Vec3<Real>& place, const Vec3<Real>& lamp, float radius) {
  return Real(1.0F) / (dot(lamp - place, lamp - place) + radius * radius);
}

// 1 on the trail, and a half at `width` from it.
template <class Real>
[[nodiscard]] Real trail_scent(const Real& distance, float width) {
  const Real widths = distance / width;
  return Real(1.0F) / (widths * widths + 1.0F);
}

}  // namespace fibra
