#include "lab/subject/subject.hpp"

#include <algorithm>
#include <charconv>

#include "base/files.hpp"
#include "base/text.hpp"
#include "evolution/presets.hpp"
#include "evolution/run_reader.hpp"
#include "lab/inspector/listing.hpp"
#include "lab/subject/built_in.hpp"
#include "lab/subject/model_subject.hpp"

namespace fibra {
namespace fs = std::filesystem;
namespace {

// Finds one subject, in whichever form its name has.
class Finder {
 public:
  Finder(const std::string& name, Overrides overrides, const std::string& for_bits)
      : name_(name), overrides_(overrides), for_bits_(for_bits) {}

  [[nodiscard]] Subject find() const {
    std::error_code unusable;  // a long bit string is too long for a path
    if (is_run(name_)) return from_run(name_, std::nullopt);
    const std::string lower = lower_case(name_);
    const bool file = fs::exists(name_, unusable) && !fs::is_directory(name_, unusable);
    if (file) return from_file();
    if (lower == "three-bar" || lower == "six-bar") return built_in(lower);
    for (const FlatSubject& flat : flat_subjects()) {
      if (flat.name == lower)
        return {lower, flat.genome, load_experiment(flat.experiment, overrides_).recipe};
    }
    if (const auto example = std::ranges::find(examples(), lower, &Example::name);
        example != examples().end()) {
      return from_text(std::string(example->text), example->file_name);
    }
    if (const std::size_t colon = name_.rfind(':');
        colon != std::string::npos && is_run(name_.substr(0, colon))) {
      return from_run(name_.substr(0, colon), parse_id(name_.substr(colon + 1)));
    }
    if (fs::is_directory(name_, unusable)) refuse("{}: this folder is not a run: it has no run.db", name_);
    if (looks_like_bits()) return from_bits(Bits::parse(name_, "the bit string"));
    refuse_name();
  }

 private:
  [[noreturn]] void refuse_name() const {
    if (const Preset* preset = find_preset(name_)) {
      if (preset->kind == "scene")
        refuse("'{0}' is a scene, and this needs a creature; `fibra view {0}` shows it", preset->name);
      refuse("'{0}' is an experiment, and this needs a creature; `fibra evolve {0}` breeds one",
             preset->name);
    }
    if (fs::path(name_).has_parent_path() || fs::path(name_).has_extension())
      refuse("{}: there is no such file or run folder", name_);
    std::vector<std::string> names = built_in_names();
    const std::string creatures = one_of(names);
    for (const Preset& preset : presets()) {
      if (preset.kind == "scene") names.push_back(preset.name);
    }
    refuse(
        "'{}' is no file, run folder, bit string or built-in name; did you mean '{}'? The built-in creatures "
        "are {}",
        excerpt(name_), nearest(name_, names), creatures);
  }

  // Mostly bits, so that a slip among them is reported with its place.
  [[nodiscard]] bool looks_like_bits() const {
    const auto bits =
        std::ranges::count_if(name_, [](unsigned char c) { return c == '0' || c == '1' || std::isspace(c); });
    return 2 * static_cast<std::size_t>(bits) >= name_.size() && name_.find('/') == std::string::npos;
  }

  [[nodiscard]] Id parse_id(std::string_view text) const {
    Id id = nobody;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
    if (error != std::errc() || end != text.data() + text.size())
      refuse("{}: '{}' is not a creature's id; `fibra status` lists them", name_, excerpt(text));
    return id;
  }

  [[nodiscard]] Subject from_bits(Bits genome) const {
    return {excerpt(name_), std::move(genome), load_experiment(for_bits_, overrides_).recipe};
  }

  [[nodiscard]] Subject built_in(const std::string& egg) const {
    Document document = load_document("walk");
    document.values["body.egg"] = egg;
    apply_overrides(document, overrides_);
    return {egg, {}, resolve_experiment(document).recipe};
  }

  [[nodiscard]] Subject from_file() const {
    const std::string ending = lower_case(fs::path(name_).extension().string());
    const bool model = ending == ".yaml" || ending == ".yml";
    Subject subject = model ? model_subject(name_, overrides_) : from_text(read_text(name_), name_);
    subject.file = name_;
    return subject;
  }

  [[nodiscard]] Subject from_text(const std::string& text, const std::string& source) const {
    const std::string ending = lower_case(fs::path(source).extension().string());
    if (ending == ".json" || trimmed(text).starts_with('{')) {
      Champion champion = champion_from_json(text, source);
      return {excerpt(name_), champion.genome, with_overrides(champion.recipe, overrides_), champion};
    }
    if (ending != ".fibra" && trimmed(text).empty())
      refuse("{}: the file is empty; for a creature with no genome, use six-bar", source);
    if (ending == ".fibra" || is_listing(text)) {
      const Subject listed = assemble(text, source, {}, for_bits_);
      return {excerpt(name_), listed.genome, with_overrides(listed.recipe, overrides_)};
    }
    return from_bits(Bits::parse(text, source));
  }

  [[nodiscard]] Subject from_run(const fs::path& run, std::optional<Id> id) const {
    const RunReader reader(run);
    if (!id) {
      const std::optional<GenerationRow> latest = reader.status().latest;
      if (!latest || latest->best.id == nobody)
        refuse("{}: this run has no best creature yet; `fibra resume` goes on with it", run.string());
      id = latest->best.id;
    }
    return {excerpt(name_),
            reader.individual(*id).genome,
            with_overrides(reader.experiment().recipe, overrides_),
            reader.champion(*id),
            run,
            *id};
  }

  const std::string& name_;
  Overrides overrides_;
  const std::string& for_bits_;
};

}  // namespace

Subject find_subject(const std::string& name, Overrides overrides, const std::string& for_bits) {
  return Finder(name, overrides, for_bits).find();
}

Tensegrity grow_tensegrity(const Subject& subject) {
  const std::string& species = species_kind(subject.recipe.settings).name;
  if (species != tensegrity_species_name)
    refuse("{}: this needs a tensegrity, and that is a {}", subject.name, species);
  return {subject.recipe, subject.genome};
}

}  // namespace fibra
