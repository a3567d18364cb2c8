#include "evolution/search_settings.hpp"

#include "genome/bits.hpp"

namespace fibra {

void SearchSettings::describe(Keys& keys) {
  keys.choice("selection.method", method, {"elites", "tournament", "age", "random"},
              "Who survives and who breeds");
  keys.integer("selection.contenders", contenders, {1, 1000}, "",
               "A parent is the best of this many survivors, drawn at random");
  keys.integer("selection.population", population, {1, 10000}, "",
               "Survivors under tournament, age and random; elites keeps one in each cell");
  keys.integer("selection.era", era, {0, 1000000}, "generations",
               "Under elites, new lines are founded this often, in an archive of their own; 0 for never");
  keys.number("selection.young_share", young_share, {0, 1}, "",
              "Under elites, the share of parents that come from this era's lines");
  keys.number(
      "selection.laggard_share", laggard_share, {0, 1}, "",
      "Under elites, the share of parents that lead a weak column of the archive, such as a slow body size");
  keys.integer("search.children", children, {1, 65536}, "",
               "Children in a generation; for many cores, take about eight for each");
  keys.integer("search.trials", trials, {1, 1000}, "", "Selection trials for each score");
  keys.integer("search.rejudged", rejudged, {0, 10000}, "",
               "Survivors that get new trials in each generation, so that luck does not last");
  keys.integer("search.challengers", challengers, {1, 1000}, "",
               "A generation's best this many children may try for the record");
  keys.number("variation.crossover", crossover, {0, 1}, "", "The share of children with two parents");
  keys.integer("variation.max_bits", max_bits, {16, max_genome_bits}, "bits",
               "Evolution makes no genome longer than this");
}

}  // namespace fibra
