#include "lab/subject/model_subject.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "evolution/experiment.hpp"
#include "exchange/model_settings.hpp"
#include "exchange/ntrt_import.hpp"

namespace fibra {
namespace {

double read_unit(Overrides overrides) {
  Document document;
  apply_overrides(document, overrides);
  float unit = ntrt::decimetre;
  static_cast<void>(resolve(document, [&](Keys& keys) {
    keys.number("ntrt.unit", unit, {1e-4, 10}, "m", "The length that 1 stands for in the file");
  }));
  return widen(unit);
}

}  // namespace

bool is_import_override(std::string_view text) { return lower_case(trimmed(text)).starts_with("ntrt."); }

Subject model_subject(const std::string& path, Overrides overrides) {
  std::vector<std::string> of_import;
  std::vector<std::string> of_experiment;
  for (const std::string& text : overrides)
    (is_import_override(text) ? of_import : of_experiment).push_back(text);
  const NtrtModel model = import_ntrt(path, read_unit(of_import));

  Document document = load_document("walk");
  document.name = path;
  for (auto& [key, value] : settings_for_model(model.structure)) document.values[key] = std::move(value);
  apply_overrides(document, of_experiment);
  return {.name = excerpt(path), .recipe = resolve_experiment(document).recipe, .notices = model.notices};
}

}  // namespace fibra
