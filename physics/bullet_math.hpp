// Conversions to and from Bullet's types, for this folder alone.
#pragma once

#include <LinearMath/btTransform.h>

#include "physics/mass_frame.hpp"

namespace fibra {

inline btVector3 to_bullet(const Point& p) { return {p.x, p.y, p.z}; }
inline Point from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

inline btTransform to_bullet(const Frame& frame) {
  const btMatrix3x3 rows(to_bullet(frame.axes[0]), to_bullet(frame.axes[1]), to_bullet(frame.axes[2]));
  return btTransform(rows.transpose(), to_bullet(frame.origin));
}

}  // namespace fibra
