#include "viewer/gui/widgets.hpp"

#include <algorithm>
#include <filesystem>

#include "viewer/gui/style.hpp"

namespace fibra::viewer {
namespace {

// Ranges often span decades, with the useful values near the low end.
template <class Number>
bool slide(const char* label, Number& number, Range range, const std::string& format) {
  const bool wide = range.low >= 0 && range.high >= (range.low == 0 ? 10 : 100 * range.low);
  const auto low = static_cast<Number>(range.low);
  const auto high = static_cast<Number>(range.high);
  const bool changed =
      ImGui::SliderScalar(label, std::is_integral_v<Number> ? ImGuiDataType_S64 : ImGuiDataType_Double,
                          &number, &low, &high, format.c_str(), wide ? ImGuiSliderFlags_Logarithmic : 0);
  if (changed) number = std::clamp(number, low, high);
  return changed;
}

bool choose(const char* label, std::string& chosen, const std::vector<std::string>& options) {
  if (!ImGui::BeginCombo(label, chosen.c_str())) return false;
  const std::string before = chosen;
  for (const std::string& option : options) {
    if (ImGui::Selectable(option.c_str(), option == before)) chosen = option;
  }
  ImGui::EndCombo();
  return chosen != before;
}

bool edit(Key& key) {
  std::string label = key.name.substr(key.name.rfind('.') + 1);
  std::ranges::replace(label, '_', ' ');
  label += "##" + key.name;
  std::string unit = " ";
  for (const char letter : key.unit) unit.append(letter == '%' ? 2 : 1, letter);

  if (auto* flag = std::get_if<bool>(&key.value)) return ImGui::Checkbox(label.c_str(), flag);
  if (auto* number = std::get_if<double>(&key.value))
    return slide(label.c_str(), *number, key.range, "%.4g" + unit);
  if (auto* whole = std::get_if<std::int64_t>(&key.value)) {
    return slide(label.c_str(), *whole, key.range, "%lld" + unit);
  }
  auto& text = std::get<std::string>(key.value);
  if (!key.names.empty()) return choose(label.c_str(), text, key.names);
  std::string typed = text + std::string(1024, '\0');
  if (!ImGui::InputText(label.c_str(), typed.data(), typed.size(), ImGuiInputTextFlags_EnterReturnsTrue)) {
    return false;
  }
  text = typed.substr(0, typed.find('\0'));
  return true;
}

}  // namespace

bool edit_keys(std::span<Key> keys, std::span<const std::string_view> only) {
  bool changed = false;
  ImGui::PushItemWidth(0.52F * ImGui::GetContentRegionAvail().x);
  for (Key& key : keys) {
    const bool wanted = only.empty() || std::ranges::find(only, key.name) != only.end();
    if (!wanted || std::holds_alternative<Rows>(key.value)) continue;
    changed = edit(key) || changed;
    tip(key.name + ": " + key.meaning);
  }
  ImGui::PopItemWidth();
  return changed;
}

void paragraph(const std::string& text) { ImGui::TextWrapped("%s", text.c_str()); }

void note(const std::string& text) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(pale_ink));
  paragraph(text);
  ImGui::PopStyleColor();
}

void tip(const std::string& text) {
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(22 * em());
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

std::string unused_file_name(std::string_view stem, std::string_view ending) {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{}-{}{}", stem, number, ending);
    if (!std::filesystem::exists(name)) return name;
  }
}

}  // namespace fibra::viewer
