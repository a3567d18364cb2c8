#include "viewer/stages.hpp"

#include <algorithm>

#include "tests/viewer/support.hpp"
#include "viewer/tensegrity/genome_card.hpp"
#include "viewer/tensegrity/painters.hpp"
#include "viewer/tensegrity/replay.hpp"
#include "viewer/window/gallery.hpp"
#include "viewer/window/session.hpp"
#include "world/judgement.hpp"

namespace fibra::viewer {
namespace {

using ::testing::StartsWith;

std::vector<Point> judged_last_pose(const Subject& subject) {
  const Tensegrity creature = grow_tensegrity(subject);
  Trial trial(creature.body().structure, creature.brain(), creature.rules(), held_out_seeds()[0]);
  while (!trial.done()) trial.step();
  return {trial.pose().begin(), trial.pose().end()};
}

std::string small_run(const Scratch& scratch, int generations = 2) {
  const Finished evolved = run_fibra(evolve_briefly(scratch / "run", generations));
  EXPECT_EQ(evolved.exit_code, 0) << evolved.err;
  return scratch / "run";
}

TEST(Replay, EndsInTheJudgesLastPoseAtAnySpeed) {
  const Subject walker = find_subject(walkers()[2]);
  const std::vector<Point> judged = judged_last_pose(walker);
  for (const double speed : {0.25, 1.0, 3.7, 16.0}) {
    Player player(trial_stage(walker));
    player.speed = speed;
    for (int frame = 0; frame < 13 / speed / 0.043; ++frame) player.advance(0.043);
    EXPECT_EQ(player.stage().focus().points, judged) << speed;
  }
}

TEST(Replay, ScrubbingAndSteppingChangeNothing) {
  const Subject walker = find_subject(walkers()[2]);
  Replay replay(walker);
  for (const double seconds : {7.3, 1.01, 1.005, 11.0}) replay.seek(seconds);
  for (int tick = 0; tick < ticks_per_second; ++tick) replay.seek(replay.time() + 1.0 / 60);
  EXPECT_EQ(replay.figure().pose, judged_last_pose(walker));
  EXPECT_EQ(replay.outcome()->score, replay.creature().trial(held_out_seeds()[0], never_stop).score);
}

TEST(Replay, MeddlingSaysSoAndARestartUndoesIt) {
  const Subject walker = find_subject(walkers()[2]);
  Replay replay(walker);
  replay.seek(1);
  EXPECT_EQ(replay.warning(), "");
  replay.change({.gravity = 0});
  replay.poke(0, {0, 0, 2});
  replay.seek(14);
  EXPECT_GT(replay.figure().centre().z, 5);
  EXPECT_THAT(replay.warning(), HasSubstr("No longer the scored trial"));
  replay.restart();
  replay.seek(14);
  EXPECT_EQ(replay.warning(), "");
  EXPECT_EQ(replay.figure().pose, judged_last_pose(walker));
}

TEST(Replay, PlaysTheRecordingOfAChampionThatItCannotRepeat) {
  const Scratch scratch;
  Subject champion = find_subject(small_run(scratch));
  const std::vector<Point> judged = judged_last_pose(champion);
  champion.champion->physics = "an older Bullet";
  EXPECT_FALSE(Replay(champion).recorded());

  // The same settings now give other motion, as they would after a change to the physics.
  champion.champion->recipe.settings["physics.gravity"] = champion.recipe.settings["physics.gravity"] = 3.0;
  Replay replay(champion);
  EXPECT_THAT(replay.warning(), AllOf(HasSubstr("recording"), HasSubstr("an older Bullet")));
  replay.seek(100);
  for (std::size_t i = 0; i < judged.size(); ++i)
    EXPECT_LT(length(replay.figure().pose[i] - judged[i]), 0.002F);
}

TEST(Replay, AFailedBodyStandsStillAndSaysWhy) {
  const Scratch scratch;
  const std::string no_rods = scratch.write("part.yaml", "nodes: {a: [0, 0, 0]}");
  const std::map<std::string, Request> cases{
      {"too stiff", {{"six-bar"}, {"body.stiffness=1e6", "body.span=0.01"}}},
      {"no rod", {{no_rods}, {"task.name=jump"}}}};
  for (const auto& [cause, request] : cases) {
    const std::unique_ptr<Stage> stage = open_stage(request);
    const std::vector<Point> grown = stage->focus().points;
    stage->key('p');
    stage->advance(1);
    EXPECT_EQ(stage->focus().points, grown);
    EXPECT_THAT(stage->caption().warning, HasSubstr(cause));
  }
}

TEST(Replay, ALampIsDraggedByItsFootAndThatEndsTheScoredTrial) {
  const std::unique_ptr<Stage> stage = open_stage({{"six-bar"}, {"task.name=light"}});
  const Lens lens({{}, 40, 0, quarter_turn}, {});
  const auto pool_of_light = [&] {
    Sketch sketch;
    sketch.begin(lens, {}, false);
    stage->paint(sketch);
    return (sketch.layers().marks.at(0)[0].at + sketch.layers().marks.at(0)[2].at) * 0.5F;
  };
  EXPECT_FALSE(stage->touch({Touch::Kind::Press, lens.middle}, lens));
  EXPECT_TRUE(stage->touch({Touch::Kind::Press, lens.project(pool_of_light())}, lens));
  stage->touch({Touch::Kind::Drag, {}, Point{1, 2, 0}}, lens);
  EXPECT_LT(length(pool_of_light() - Point{1, 2, 0}), 1e-4F);
  EXPECT_THAT(stage->caption().warning, HasSubstr("No longer the scored trial"));
}

TEST(Painters, ACableSagsWhenSlackAndAMuscleSwellsAsItPulls) {
  Structure structure;
  structure.add_bar({0, 0, 1}, {0, 0, 2}, 0.02F, 1);
  structure.add_bar({1, 0, 1}, {1, 0, 2}, 0.02F, 1);
  structure.cables = {{1, 3, 0.8F, 400, 4}};
  Figure figure(structure);
  Sketch sketch;
  const auto paint = [&](float load, float rest_length) {
    figure.cables[0] = {{}, load, rest_length, 1};
    sketch.begin(Lens({{0.5F, 0, 2}, 3}, {}), {}, false);
    paint_figure(figure, sketch);
  };
  const auto belly = [&] {
    const auto& quad =
        *std::ranges::find_if(sketch.layers().solids, [](const auto& one) { return is_blue(one[0].colour); });
    return length(quad[2].at - quad[1].at);
  };
  paint(0.5F, 0.9F);
  const float gentle = belly();
  EXPECT_EQ(sketch.layers().lines.size(), 1);
  paint(4, 0.6F);
  EXPECT_GT(belly(), 1.5F * gentle);
  paint(0, 1.2F);
  EXPECT_LT(sketch.layers().lines[4][0].at.z, 1.9F);
}

TEST(GenomeCard, APartLeadsToItsWordAndTheWordBackToIt) {
  const Subject walker = find_subject(walkers()[10]);
  const Tensegrity creature = grow_tensegrity(walker);
  Figure figure(creature.body().structure);
  GenomeCard card(walker, creature.explain());
  const int last = creature.bars() - 1;
  const int word = creature.body().bar_words[last];
  ASSERT_NE(word, from_egg);

  // From just off the bar's middle, nothing can be in front of it.
  const Shape& bar = figure.structure.bodies[last].shapes[0];
  const Lens lens({(figure.pose[bar.from] + figure.pose[bar.to]) * 0.5F, 0.03F}, {});
  EXPECT_FALSE(part_at(figure, Lens({figure.centre(), 50}, {}), {0, 0}));
  card.pick(part_at(figure, lens, lens.middle));
  EXPECT_THAT(card.picked(), AllOf(StartsWith("bar"), HasSubstr(fmt::format("Word {},", word))));

  card.pick_word(word);
  card.light(figure);
  for (int i = 0; i <= last; ++i)
    EXPECT_EQ(figure.bars[i].glow == 1, creature.body().bar_words[i] == word) << i;
}

TEST(Growth, AddsJointsInTheOrderOfTheirWordsAndEndsAsTheAdult) {
  const std::unique_ptr<Stage> growth = open_stage({{walkers()[12]}, {}, Act::Growth});
  std::vector<std::size_t> joints;
  for (; growth->time() < growth->timing().length; growth->advance(0.1))
    joints.push_back(growth->focus().points.size());
  EXPECT_TRUE(std::ranges::is_sorted(joints));
  EXPECT_LE(joints.front(), 12);
  const std::vector<Point> adult = grow_tensegrity(find_subject(walkers()[12])).body().structure.pose();
  const std::vector<Point> grown = growth->focus().points;
  ASSERT_EQ(grown.size(), adult.size());
  for (std::size_t i = 0; i < adult.size(); ++i) EXPECT_LT(length(grown[i] - adult[i]), 1e-5F);
}

TEST(Race, TheWinnersDistanceIsItsScoreTimesTheDuration) {
  const std::unique_ptr<Stage> race = open_stage({{"six-bar", walkers()[2], "three-bar"}});
  race->seek(100);
  const double speed =
      grow_tensegrity(find_subject(walkers()[2])).trial(held_out_seeds()[0], never_stop).score;
  EXPECT_THAT(race->caption().detail, HasSubstr(fmt::format("wins with {:.1f} m", 10 * speed)));
  EXPECT_THAT(refusal([] { std::ignore = open_stage({std::vector<std::string>(17, "six-bar")}); }),
              HasSubstr("16 at most"));
}

TEST(Shrinking, WritesTheLengthOfEachEverSmallerBody) {
  const std::unique_ptr<Stage> scene = open_stage({{"shrinking"}, {"shrinking.count=3"}});
  for (const char* span : {"4.00", "1.00", "0.25"}) {
    scene->advance(0.1);
    EXPECT_THAT(scene->caption().headline, HasSubstr(span));
    scene->advance(2.4);
  }
  EXPECT_THAT(scene->caption().detail, HasSubstr("weighs 0.153 N"));  // 0.25³ × 9.81
  EXPECT_THAT(run_fibra({"presets", "shrinking"}).out, HasSubstr("first_span = 4"));
  EXPECT_THAT(refusal([] {
                std::ignore = open_stage({{"shrinking"}, {"shrinking.cuont=3"}});
              }),
              HasSubstr("shrinking.count"));
}

TEST(Session, RegrowsASavedFileAndKeepsTheLastGoodCreature) {
  const Scratch scratch;
  const std::string file = scratch.write("genome.txt", walkers()[0]);
  Session session({{file}});
  const auto save = [&](const std::string& text) {
    const auto before = std::filesystem::last_write_time(file);
    scratch.write("genome.txt", text);
    std::filesystem::last_write_time(file, before + std::chrono::seconds(1));
    session.refresh(1);
    return session.player.stage().caption().detail;
  };
  const std::string first = session.player.stage().caption().detail;
  EXPECT_EQ(save("0101012101"), first);
  EXPECT_THAT(session.error, HasSubstr("genome.txt"));
  EXPECT_NE(save(walkers()[8]), first);
  EXPECT_EQ(session.error, "");
}

TEST(Session, OffersGrowthOnlyForOneTensegrity) {
  EXPECT_TRUE(Session({{"six-bar"}}).offers(Act::Growth));
  EXPECT_TRUE(Session({{"six-bar"}, {}, Act::Growth}).offers(Act::Trial));
  for (const auto& names : {std::vector<std::string>{"vehicle-1"}, {"shrinking"}, {"six-bar", "three-bar"}})
    EXPECT_FALSE(Session({names}).offers(Act::Growth)) << names[0];
}

TEST(Session, FollowsARunToEachNewChampionUntilTheUserStepsBack) {
  const Scratch scratch;
  const std::string run = small_run(scratch, 0);
  Session session({{run}});
  const Id first = session.member();
  ASSERT_EQ(run_fibra({"resume", run, "--generations", "12"}).exit_code, 0);
  const std::vector<Record> records = RunReader(run).records();
  ASSERT_GT(records.size(), 1);
  session.refresh(1);
  EXPECT_EQ(session.member(), first);
  session.refresh(5);
  EXPECT_EQ(session.member(), records.back().id);

  session.step_record(-1);
  session.refresh(10);
  EXPECT_EQ(session.member(), records.end()[-2].id);
  session.show_act(Act::History);
  EXPECT_THAT(session.player.stage().caption().headline, StartsWith("Generation 0:"));
  session.player.seek(1000);
  EXPECT_THAT(session.player.stage().caption().headline,
              StartsWith(fmt::format("Generation {}:", records.back().generation)));
}

TEST(Gallery, EveryExhibitOpensAndPlays) {
  for (const Exhibit& exhibit : exhibits()) {
    Player player(open_stage({{exhibit.name}}));
    player.advance(0.1);
    EXPECT_GT(player.stage().time(), 0) << exhibit.name;
    EXPECT_EQ(player.stage().caption().warning, "") << exhibit.name;
  }
}

}  // namespace
}  // namespace fibra::viewer
