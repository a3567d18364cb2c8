#pragma once

#include <type_traits>

#include "physics/real.hpp"

namespace fibra {

// Z is up.
template <class Real>
struct Vec3 {
  Real x, y, z;

  bool operator==(const Vec3&) const = default;
};
using Point = Vec3<float>;

template <class Real>
FIBRA_INLINE Vec3<Real> operator+(const Vec3<Real>& a, const Vec3<Real>& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
template <class Real>
FIBRA_INLINE Vec3<Real> operator-(const Vec3<Real>& a, const Vec3<Real>& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
template <class Real>
FIBRA_INLINE Vec3<Real> operator*(const Vec3<Real>& a, const std::type_identity_t<Real>& by) {
  return {a.x * by, a.y * by, a.z * by};
}
template <class Real>
FIBRA_INLINE void operator+=(Vec3<Real>& a, const Vec3<Real>& b) {
  a = a + b;
}
template <class Real>
FIBRA_INLINE void operator-=(Vec3<Real>& a, const Vec3<Real>& b) {
  a = a - b;
}
template <class Real>
FIBRA_INLINE Real dot(const Vec3<Real>& a, const Vec3<Real>& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
template <class Real>
FIBRA_INLINE Vec3<Real> cross(const Vec3<Real>& a, const Vec3<Real>& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
template <class Real>
FIBRA_INLINE Real length(const Vec3<Real>& a) {
  return root(dot(a, a));
}
template <class Real>
FIBRA_INLINE Real horizontal_length(const Vec3<Real>& a) {
  return root(a.x * a.x + a.y * a.y);
}
template <class Real>
FIBRA_INLINE Vec3<Real> unit(const Vec3<Real>& a) {
  return a * (Real(1.0F) / length(a));
}

}  // namespace fibra
