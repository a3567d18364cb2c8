#include <gtest/gtest.h>

#include "base/hash.hpp"
#include "world/controllers/physarum.hpp"
#include "world/controllers/slime.hpp"
#include "world/controllers/vehicle.hpp"
#include "world/controllers/walker.hpp"

namespace fibra {
namespace {

using Move = Steering<float>;

float slime_turn(float left, float ahead, float right, float coin, float jones = 0) {
  const Move move = steer(SlimeRule<float>{0.125F, 2, jones}, left, ahead, right, coin);
  EXPECT_EQ(move.step, 2);
  return move.turn;
}

TEST(SlimeRule, KeepsOnUnlessASideBeatsTheMiddle) {
  EXPECT_EQ(slime_turn(1, 3, 2, 1), 0);
  EXPECT_EQ(slime_turn(3, 3, 2, 1), 0);
  EXPECT_EQ(slime_turn(0, 0, 0, 1, 1), 0);
}

TEST(SlimeRule, TurnsToTheHigherSideWhateverTheCoin) {
  EXPECT_EQ(slime_turn(3, 2, 1, -1), 0.125F);
  EXPECT_EQ(slime_turn(1, 2, 3, 1), -0.125F);
  EXPECT_EQ(slime_turn(3, 1, 2, -1), 0.125F);
  EXPECT_EQ(slime_turn(2, 1, 3, 1), -0.125F);
}

TEST(SlimeRule, TossesTheCoinBetweenEqualSides) {
  EXPECT_EQ(slime_turn(3, 1, 3, 1), 0.125F);
  EXPECT_EQ(slime_turn(3, 1, 3, -1), -0.125F);
}

TEST(SlimeRule, JonesTossesWheneverBothSidesBeatTheMiddle) {
  EXPECT_EQ(slime_turn(3, 1, 2, -1, 1), -0.125F);
  EXPECT_EQ(slime_turn(2, 1, 3, 1, 1), 0.125F);
  EXPECT_EQ(slime_turn(3, 2, 1, -1, 1), 0.125F);
}

constexpr PhysarumRule<float> physarum{.low = 20,
                                       .high = 200,
                                       .check_low = 1,
                                       .check_high = 1,
                                       .significant = 5,
                                       .speed = 2,
                                       .too_much = {0.4F, 4},
                                       .too_few = {0.3F, 3},
                                       .base = {0.1F, 1},
                                       .indifferent = {0.2F, 2}};

TEST(PhysarumRule, EachCaseHasItsOwnTurnAndStep) {
  EXPECT_EQ(steer(physarum, 255.0F, 201.0F), (Move{0.4F, 8}));
  EXPECT_EQ(steer(physarum, 19.0F, 0.0F), (Move{0.3F, 6}));
  EXPECT_EQ(steer(physarum, 106.0F, 100.0F), (Move{0.1F, 2}));
  EXPECT_EQ(steer(physarum, 100.0F, 106.0F), (Move{-0.1F, 2}));
  EXPECT_EQ(steer(physarum, 105.0F, 100.0F), (Move{0.2F, 4}));
}

TEST(PhysarumRule, OneSensorInRangeIsEnoughToSteer) {
  EXPECT_EQ(steer(physarum, 255.0F, 200.0F), (Move{0.1F, 2}));
  EXPECT_EQ(steer(physarum, 0.0F, 20.0F), (Move{-0.1F, 2}));
}

TEST(PhysarumRule, ADisabledCaseIsSkipped) {
  PhysarumRule<float> rule = physarum;
  rule.check_low = rule.check_high = 0;
  EXPECT_EQ(steer(rule, 255.0F, 201.0F), (Move{0.1F, 2}));
  EXPECT_EQ(steer(rule, 0.0F, 0.0F), (Move{0.2F, 4}));
}

TEST(PhysarumRule, TooMuchComesBeforeTooFew) {
  PhysarumRule<float> rule = physarum;
  std::swap(rule.low, rule.high);
  EXPECT_EQ(steer(rule, 100.0F, 100.0F), (Move{0.4F, 8}));
}

TEST(WalkerRule, TurnsItsShareOfTheLeastTurnToOtherGround) {
  const Feeler<float> feelers[] = {{1, 0.5F}, {0, 0.01F}, {1, -0.125F}, {1, 0.125F}, {1, 0.25F}};
  EXPECT_EQ(steer(WalkerRule<float>{0.5F, 3}, feelers, 5, 0.3F), (Move{-0.0625F, 3}));
  EXPECT_EQ(steer(WalkerRule<float>{1, 3}, feelers, 2, 0.3F), (Move{0.5F, 3}));
}

TEST(WalkerRule, TurnsAsToldWhenLost) {
  const Feeler<float> feelers[] = {{0, 0.1F}, {0, -0.1F}};
  EXPECT_EQ(steer(WalkerRule<float>{0.5F, 3}, feelers, 2, 0.3F), (Move{0.3F, 3}));
}

TEST(VehicleRule, CrossedWiresTurnTowardsTheBrighterEye) {
  Network<float> network{.eyes = 2};
  network.units[right_motor].weights[from_eye(0)] = network.units[left_motor].weights[from_eye(1)] = 1;
  Signals<float> signals{0.75F, 0.25F};
  EXPECT_EQ(steer(network, signals), (Move{0.25F, 0.5F}));
}

TEST(VehicleRule, InhibitionStopsAMotorButNeverReversesIt) {
  Network<float> network{.eyes = 1};
  network.units[left_motor] = {.bias = 1, .weights = {-4}};
  Signals<float> signals{0.125F};
  EXPECT_EQ(steer(network, signals), (Move{-0.25F, 0.25F}));
  signals[0] = 0.5F;
  EXPECT_EQ(steer(network, signals), (Move{0, 0}));
}

TEST(VehicleRule, ASmoothNeurodeSaturatesAndASharpOneWiredToItselfRemembers) {
  Network<float> network{.eyes = 1, .neurodes = 2};
  network.units[to_neurode(0)].weights[from_eye(0)] = 2;
  Unit<float>& latch = network.units[to_neurode(1)];
  latch = {.bias = -0.75F, .sharp = 1};
  latch.weights[from_neurode(0)] = latch.weights[from_neurode(1)] = 1;
  Signals<float> signals{};
  for (const auto& [eye, smooth, sharp] : {std::array{0.25F, 0.5F, 0.0F}, {0.9F, 1, 1}, {0, 0, 1}}) {
    signals[from_eye(0)] = eye;
    steer(network, signals);
    EXPECT_EQ(signals[from_neurode(0)], smooth);
    EXPECT_EQ(signals[from_neurode(1)], sharp);
  }
}

// Every parameter and reading comes from `next`, which gives each lane numbers of its own.
template <class Real, class Next>
std::array<Steering<Real>, 3> steer_at_random(Next next) {
  const SlimeRule<Real> slime{next(), next(), next()};
  const PhysarumRule<Real> two{next(),           next(),          next(),           next(),
                               next(),           next(),          {next(), next()}, {next(), next()},
                               {next(), next()}, {next(), next()}};
  const WalkerRule<Real> walker{next(), next()};
  const Feeler<Real> feelers[] = {{next(), next()}, {next(), next()}, {next(), next()}};
  const std::array<Real, 4> in{next(), next(), next(), next()};
  return {steer(slime, in[0], in[1], in[2], in[3]), steer(two, in[0], in[1]),
          steer(walker, feelers, 3, in[0])};
}

TEST(Controllers, EachLaneSteersAsAFloatDoes) {
  for (int seed = 0; seed < 20; ++seed) {
    const auto all = steer_at_random<Lanes>([seed, n = 0]() mutable {
      ++n;
      return per_lane<Lanes>([&](int lane) { return draw_between(-0.5F, 0.5F, seed, n, lane); });
    });
    for (int lane = 0; lane < brood_lanes; ++lane) {
      const auto one = steer_at_random<float>(
          [seed, lane, n = 0]() mutable { return draw_between(-0.5F, 0.5F, seed, ++n, lane); });
      for (int i = 0; i < 3; ++i) EXPECT_EQ(one[i], (Move{all[i].turn.lane[lane], all[i].step.lane[lane]}));
    }
  }
}

TEST(Controllers, LanesHoldNetworksOfDifferentSizes) {
  std::array<Network<float>, brood_lanes> networks;
  int n = 0;
  const auto next = [&] { return draw_between(-1, 1, 1, ++n); };
  for (int lane = 0; lane < brood_lanes; ++lane) {
    Network<float>& network = networks[lane] = {.eyes = 1 + lane % max_eyes, .neurodes = lane / 2};
    for (int u = 0; u < to_neurode(network.neurodes); ++u) {
      network.units[u] = {.bias = next(), .sharp = next()};
      for (int e = 0; e < network.eyes; ++e) network.units[u].weights[from_eye(e)] = next();
      for (int k = 0; k < network.neurodes; ++k) network.units[u].weights[from_neurode(k)] = next();
    }
  }
  Signals<Lanes> signals{0.1F, 0.7F, 0.4F, 0.9F};
  const auto brood = network_per_lane<Lanes>([&](int lane) -> const auto& { return networks[lane]; });
  const Steering<Lanes> all = steer(brood, signals);
  for (int lane = 0; lane < brood_lanes; ++lane) {
    Signals<float> own{0.1F, 0.7F, 0.4F, 0.9F};
    EXPECT_EQ(steer(networks[lane], own), (Move{all.turn.lane[lane], all.step.lane[lane]}));
  }
}

}  // namespace
}  // namespace fibra
