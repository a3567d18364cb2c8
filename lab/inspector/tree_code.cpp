#include "lab/inspector/tree_code.hpp"

#include <algorithm>
#include <map>

namespace fibra {
namespace {

constexpr int amount_levels = 128;

int leaves_of(const Argument& argument) { return argument.count > 0 ? argument.count : amount_levels; }

// Halves the leaves from 0 to count until one is left. `go_right` is given the first leaf of the right half.
template <class Choice>
int descend(int count, const Choice& go_right) {
  int low = 0;
  for (int high = count; high - low > 1;) {
    const int middle = (low + high) / 2;
    (go_right(middle) ? low : high) = middle;
  }
  return low;
}

}  // namespace

TreeCode::TreeCode(Lexicon lexicon) : lexicon_(std::move(lexicon)), paths_(lexicon_.verbs().size() + 1) {
  std::multimap<double, std::vector<int>> subtrees;  // each one's leaves, by their share
  double silence = 1;
  for (int verb = 0; verb < lexicon_.verbs().size(); ++verb) {
    subtrees.emplace(lexicon_.share(verb), std::vector{verb + 1});
    silence -= lexicon_.share(verb);
  }
  subtrees.emplace(silence, std::vector{0});
  while (subtrees.size() > 1) {
    double share = 0;
    std::vector<int> leaves;
    for (const char* step : {"0", "1"}) {
      const auto rarest = subtrees.extract(subtrees.begin());
      share += rarest.key();
      for (const int leaf : rarest.mapped()) {
        paths_[leaf] = splice(paths_[leaf], 0, 0, Bits::parse(step));
        leaves.push_back(leaf);
      }
    }
    subtrees.emplace(share, leaves);
  }
}

Bits TreeCode::encode(std::span<const Meaning> meanings) const {
  Bits bits;
  const auto put = [&](int leaf, int count) {
    descend(count, [&](int middle) {
      bits.push_back(leaf >= middle);
      return leaf >= middle;
    });
  };
  for (const Meaning& meaning : meanings) {
    bits.append(paths_[meaning.verb + 1]);
    if (meaning.silent()) continue;
    put(meaning.trait, lexicon_.verbs()[meaning.verb].traits.size());
    std::size_t index = 0;
    for (const Argument& argument : lexicon_.arguments(meaning)) {
      const double value = meaning.values.at(index++);
      put(argument.count > 0 ? value
                             : (value - argument.low) / (argument.high - argument.low) * amount_levels,
          leaves_of(argument));
    }
  }
  return bits;
}

std::vector<Meaning> TreeCode::decode(const Bits& bits) const {
  std::size_t at = 0;
  const auto next_bit = [&](int /*middle*/ = 0) { return at++ < bits.size() && bits[at - 1]; };
  std::vector<Meaning> meanings;
  while (at < bits.size()) {
    Bits path;
    while (std::ranges::count(paths_, path) == 0) path.push_back(next_bit());
    Meaning meaning{.verb = static_cast<int>(std::ranges::find(paths_, path) - paths_.begin()) - 1};
    if (!meaning.silent()) {
      const std::vector<Trait>& traits = lexicon_.verbs()[meaning.verb].traits;
      if (!traits.empty()) meaning.trait = descend(traits.size(), next_bit);
      std::size_t index = 0;
      for (const Argument& argument : lexicon_.arguments(meaning)) {
        const int leaf = descend(leaves_of(argument), next_bit);
        meaning.values.at(index++) =
            argument.count > 0 ? leaf
                               : argument.low + (leaf + 0.5) / amount_levels * (argument.high - argument.low);
      }
    }
    if (at <= bits.size()) meanings.push_back(meaning);
  }
  return meanings;
}

}  // namespace fibra
