#include "viewer/drawing/canvas.hpp"

#include <osg/Geometry>
#include <osg/Texture2D>

namespace fibra::viewer {

struct Canvas::Parts {
  std::vector<Colour> pixels;
  osg::ref_ptr<osg::Image> image = new osg::Image;
  osg::ref_ptr<osg::Geometry> quad;
};

Canvas::Canvas(int width, int height, Point lower_left, Point upper_right, bool smooth)
    : width_(width),
      height_(height),
      origin_(lower_left),
      size_(upper_right - lower_left),
      parts_(std::make_unique<Parts>()) {
  parts_->pixels.resize(static_cast<std::size_t>(width) * height);
  parts_->image->setImage(width, height, 1, GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE,
                          reinterpret_cast<unsigned char*>(parts_->pixels.data()), osg::Image::NO_DELETE);
  const osg::ref_ptr<osg::Texture2D> texture = new osg::Texture2D(parts_->image);
  texture->setResizeNonPowerOfTwoHint(false);
  texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);
  texture->setFilter(osg::Texture::MAG_FILTER, smooth ? osg::Texture::LINEAR : osg::Texture::NEAREST);
  for (const auto side : {osg::Texture::WRAP_S, osg::Texture::WRAP_T})
    texture->setWrap(side, osg::Texture::CLAMP_TO_EDGE);
  parts_->quad = osg::createTexturedQuadGeometry({origin_.x, origin_.y, 0}, {size_.x, 0, 0}, {0, size_.y, 0});
  parts_->quad->getOrCreateStateSet()->setTextureAttributeAndModes(0, texture);
}

Canvas::~Canvas() = default;

std::span<Colour> Canvas::pixels() {
  parts_->image->dirty();
  return parts_->pixels;
}

void Canvas::stroke(Point from, Point to, Colour colour) {
  const auto in_pixels = [&](Point at) {
    return Point{(at.x - origin_.x) / size_.x * width_ - 0.5F, (at.y - origin_.y) / size_.y * height_ - 0.5F,
                 0};
  };
  const Point start = in_pixels(from);
  const Point way = in_pixels(to) - start;
  const float distance = length(way);
  if (!(distance > 0 && distance < width_ + height_)) return;
  const std::span<Colour> page = pixels();
  const auto dabs = static_cast<int>(std::ceil(distance));
  for (int dab = 0; dab < dabs; ++dab) {
    const Point at = start + way * ((dab + 0.5F) / dabs);
    if (at.x < 0 || at.y < 0 || at.x >= width_ - 1 || at.y >= height_ - 1) continue;
    for (int corner = 0; corner < 4; ++corner) {
      const int column = static_cast<int>(at.x) + corner % 2;
      const int row = static_cast<int>(at.y) + corner / 2;
      const float cover = (1 - magnitude(column - at.x)) * (1 - magnitude(row - at.y)) * distance / dabs;
      // Rounded, or the many faint dabs of a slow mover would darken its track.
      const auto blend = [&](std::uint8_t& under, int over) {
        under += std::lround((over - under) * cover * colour.alpha / 255);
      };
      Colour& pixel = page[row * width_ + column];
      blend(pixel.red, colour.red);
      blend(pixel.green, colour.green);
      blend(pixel.blue, colour.blue);
    }
  }
}

osg::Node* Canvas::node() const { return parts_->quad; }

}  // namespace fibra::viewer
