// Protoplasm streaming through a mould from one food site to the others (Tero, Kobayashi and Nakagaki 2007).
// Thick tubes conduct well, and the mould grows where much flows, so of two routes the shorter one wins.
#pragma once

#include <span>

#include "world/flat/mask.hpp"

namespace fibra {

class Streaming {
 public:
  struct Place {
    int column = 0;
    int row = 0;
    float heading = 0;  // with the stream or against it
  };

  Streaming() = default;

  // Solves Kirchhoff's laws on square blocks of cells, each as thick as its trail is strong.
  // `trail` has a number for each cell of `walls`.
  Streaming(const Mask& walls, std::span<const float> trail, std::span<const Disc> sites, std::size_t source);

  [[nodiscard]] bool flows() const { return !running_flux_.empty() && running_flux_.back() > 0; }

  // A place drawn in proportion to the flux through it. Something must flow.
  [[nodiscard]] Place place(std::uint64_t chance) const;

 private:
  int width_ = 0;  // cells
  int height_ = 0;
  int block_ = 0;   // cells a side
  int across_ = 0;  // blocks
  std::vector<double> running_flux_;
  std::vector<std::array<double, 2>> flux_;
};

}  // namespace fibra
