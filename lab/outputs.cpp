#include "lab/outputs.hpp"

#include <map>

#include "base/files.hpp"
#include "evolution/run_reader.hpp"
#include "lab/scene/scene.hpp"

namespace fibra {
namespace fs = std::filesystem;
namespace {

bool belongs_to_a_run(const fs::path& file) {
  const fs::path folder = file.parent_path();
  if (folder.filename() == "champions") return is_run(folder.parent_path());
  return is_run(folder) && (file.filename() == "run.db" || file.filename() == "experiment.toml");
}

std::vector<fs::path> files_read_for(const std::string& name, Overrides overrides) {
  if (!names_scene(name)) return {name};
  Document document = load_document(name);
  apply_overrides(document, overrides);
  const auto* picture = std::get_if<std::string>(&document.values["world.picture"]);
  if (picture == nullptr) return {name};
  return {name, *picture, document.folder / *picture};
}

}  // namespace

void check_outputs(std::span<const Output> outputs, std::span<const std::string> inputs,
                   Overrides overrides) {
  std::map<fs::path, std::string> flags;
  for (const auto& [flag, path] : outputs) {
    check_writable(path);
    if (fs::is_other(path)) continue;  // a device or a pipe loses nothing
    const fs::path file = fs::weakly_canonical(fs::absolute(path));
    if (const auto [first, fresh] = flags.try_emplace(file, flag); !fresh)
      refuse("{} {}: {} writes that file too; choose another name", flag, path.string(), first->second);
    if (!fs::exists(file)) continue;
    if (belongs_to_a_run(file))
      refuse("{} {}: that file is part of a run; choose another name", flag, path.string());
    for (const std::string& name : inputs) {
      for (const fs::path& input : files_read_for(name, overrides)) {
        if (std::error_code no_file; fs::equivalent(file, input, no_file))
          refuse("{} {}: this command reads that file; choose another name", flag, path.string());
      }
    }
  }
}

}  // namespace fibra
