// Needleman and Wunsch's alignment, in a band.
#include "lab/inspector/alignment.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace fibra {
namespace {

using Kind = WordPair::Kind;

constexpr std::size_t most_cells = std::size_t{1} << 26;
constexpr int unreachable = -(1 << 30);

enum class Move : char { Pair, Remove, Add };

int likeness(const Token& a, const Token& b) {
  return a.whole == b.whole ? 4 : a.target == b.target ? 3 : a.verb == b.verb ? 1 : unreachable;
}

// The best way into each cell of one row's part of the band.
struct Row {
  std::size_t first = 0;
  std::vector<Move> moves;
};

std::vector<Row> best_moves(std::span<const Token> before, std::span<const Token> after) {
  const std::size_t height = before.size() + 1;
  const std::size_t reach = (most_cells + after.size()) / height + 1;
  std::vector<Row> rows(height);
  // Left of the band a row's scores are stale, and count as unreachable.
  std::vector<int> above(after.size() + 1, unreachable);
  std::vector<int> here = above;
  for (std::size_t i = 0; i < height; ++i) {
    const std::size_t diagonal = i * after.size() / height;
    const std::size_t first = rows[i].first = diagonal - std::min(diagonal, reach);
    const std::size_t last = std::min(after.size(), diagonal + reach);
    std::vector<Move>& moves = rows[i].moves = std::vector<Move>(last + 1 - first);
    int left = i == 0 ? 0 : unreachable;
    for (std::size_t j = first; j <= last; ++j) {
      const bool can_pair = i > 0 && j > rows[i - 1].first && above[j - 1] >= 0;
      const int paired = can_pair ? above[j - 1] + likeness(before[i - 1], after[j - 1]) : unreachable;
      const int best = std::max({paired, left, above[j]});
      moves[j - first] = best == paired ? Move::Pair : best == left ? Move::Add : Move::Remove;
      left = here[j] = best;
    }
    std::swap(above, here);
  }
  return rows;
}

}  // namespace

Token::Token(const Lexicon& lexicon, const Meaning& meaning, const Bits& spelling) {
  Digest digest;
  verb = digest.add(lexicon.verb_name(meaning)).value();
  std::size_t index = 0;
  if (!meaning.silent()) {
    digest.add(lexicon.trait_name(meaning));
    for (const Argument& argument : lexicon.arguments(meaning)) {
      if (argument.count > 0) digest.add(meaning.values.at(index++));
    }
  }
  target = digest.value();
  whole = digest.add(std::span<const double>(meaning.values)).add(spelling.text()).value();
}

std::vector<WordPair> align(std::span<const Token> before, std::span<const Token> after) {
  // Relatives share most words at both ends, and those need no search.
  const auto same = [](const Token& a, const Token& b) { return a.whole == b.whole; };
  const int head =
      std::mismatch(before.begin(), before.end(), after.begin(), after.end(), same).first - before.begin();
  const int tail =
      std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head, same).first -
      before.rbegin();
  const std::vector<Row> rows = best_moves(before.subspan(head, before.size() - head - tail),
                                           after.subspan(head, after.size() - head - tail));
  std::vector<WordPair> pairs;
  for (int i = before.size(), j = after.size(); i + j > 0;) {
    const bool searched = i + j > 2 * head && i + tail <= before.size();
    const Move move = searched ? rows[i - head].moves[j - head - rows[i - head].first] : Move::Pair;
    if (move == Move::Pair) {
      --i;
      --j;
      pairs.push_back({same(before[i], after[j]) ? Kind::Same : Kind::Changed, i, j});
    } else {
      pairs.push_back(move == Move::Add ? WordPair{Kind::Added, no_word, --j} : WordPair{Kind::Removed, --i});
    }
  }
  std::ranges::reverse(pairs);
  return pairs;
}

}  // namespace fibra
