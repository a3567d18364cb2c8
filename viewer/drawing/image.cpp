#include "viewer/drawing/image.hpp"

#include <stb_image_write.h>

#include "base/files.hpp"

namespace fibra::viewer {

void write_png(const std::filesystem::path& file, const Image& image) {
  std::string png;
  const auto append = [](void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
  };
  if (stbi_write_png_to_func(append, &png, image.size.width, image.size.height, 3, image.rgb.data(), 0) ==
      0) {
    throw std::bad_alloc();
  }
  write_file(file, png);
}

}  // namespace fibra::viewer
