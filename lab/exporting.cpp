#include "lab/exporting.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "evolution/crowning.hpp"
#include "exchange/exports.hpp"

namespace fibra {
namespace {

const std::map<std::string, std::string> formats{
    {".json", "champion"},          {".xml", "MuJoCo model"},      {".glb", "glTF animation"},
    {".yaml", "NTRTsim structure"}, {".yml", "NTRTsim structure"}, {".csv", "cut list"}};

std::string champion_file(const Subject& subject) {
  if (subject.as_stored()) return champion_to_json(*subject.champion);
  Champion champion = crown(subject.genome, subject.recipe);
  champion.id = subject.id;
  return champion_to_json(champion);
}

std::string tensegrity_file(const Subject& subject, const std::string& ending, double scale,
                            Exported& exported) {
  const Tensegrity creature = grow_tensegrity(subject);
  if (!creature.body().failure.empty()) {
    refuse("{}: this body cannot be exported, since {}", subject.name, creature.body().failure);
  }
  if (ending == ".glb") return to_glb(creature);
  if (ending == ".csv") return to_cut_list(creature, scale);
  if (creature.rules().physics.floor == Floor::Darwin) {
    exported.notices.emplace_back(
        "Only Fibra has the darwin floor. On a solid one this creature will move otherwise.");
  }
  if (ending == ".xml" && creature.brain().pilot) {
    exported.notices.emplace_back(
        "The model has this creature's clockwork gait, but not the senses that steer it.");
  }
  return ending == ".xml" ? to_mjcf(creature) : to_ntrt(creature);
}

}  // namespace

Exported export_subject(const Subject& subject, const std::filesystem::path& path,
                        std::optional<double> scale) {
  const std::string ending = lower_case(path.extension().string());
  if (!formats.contains(ending)) {
    refuse(
        "-o {}: end the name with .json (champion), .xml (MuJoCo), .glb (glTF), .yaml (NTRTsim) or .csv (cut "
        "list)",
        path.string());
  }
  if (scale && ending != ".csv") refuse("--scale is for a .csv cut list; leave it out for {}", path.string());
  check_writable(path);
  Exported exported{formats.at(ending), subject.notices};
  write_file(path, ending == ".json" ? champion_file(subject)
                                     : tensegrity_file(subject, ending, scale.value_or(1), exported));
  return exported;
}

}  // namespace fibra
