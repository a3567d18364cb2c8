#include "evolution/cluster/orders.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

namespace fibra {

template <class Archive>
void save(Archive& archive, const Bits& bits) {
  archive(bits.bytes(), bits.size());
}

template <class Archive>
void load(Archive& archive, Bits& bits) {
  std::string bytes;
  std::size_t size = 0;
  archive(bytes, size);
  bits = Bits::from_bytes(bytes, size);
}

// The structured bindings stop the build when a struct gains a field that is not sent.

template <class Archive>
void serialize(Archive& archive, Job& job) {
  auto& [kind, generation, slot, genome, mate, cost] = job;
  archive(kind, generation, slot, genome, mate, cost);
}

template <class Archive>
void serialize(Archive& archive, JobResult& result) {
  auto& [genome, bars, score, coordinates, work, failure] = result;
  archive(genome, bars, score, coordinates, work, failure);
}

template <class Archive>
void serialize(Archive& archive, TrialResult& result) {
  auto& [score, coordinates, measures, work, failure] = result;
  archive(score, coordinates, measures, work, failure);
}

template <class Archive>
void serialize(Archive& archive, Measure& measure) {
  auto& [name, unit, value] = measure;
  archive(name, unit, value);
}

template <class Archive>
void serialize(Archive& archive, Work& work) {
  auto& [judged, screened] = work;
  archive(judged, screened);
}

template <class Archive>
void serialize(Archive& archive, TrialOrder& order) {
  auto& [genome, ordeal] = order.entrant;
  archive(genome, ordeal, order.seed);
}

template <class Archive>
void serialize(Archive& archive, Order& order) {
  archive(order.index, order.work);
}

template <class Archive>
void serialize(Archive& archive, Answer& answer) {
  archive(answer.index, answer.result);
}

template <class Archive>
void serialize(Archive& archive, Hello& hello) {
  archive(hello.threads, hello.build);
}

template <class Message>
std::string to_bytes(const Message& message) {
  std::ostringstream stream;
  cereal::BinaryOutputArchive{stream}(message);
  return stream.str();
}

template <class Message>
Message from_bytes(const std::string& bytes) {
  std::istringstream stream(bytes);
  Message message;
  cereal::BinaryInputArchive{stream}(message);
  return message;
}

template std::string to_bytes(const Order&);
template std::string to_bytes(const Answer&);
template std::string to_bytes(const Hello&);
template Order from_bytes(const std::string&);
template Answer from_bytes(const std::string&);
template Hello from_bytes(const std::string&);

Answer carry_out(const Order& order, const Breeder& breeder, const StopFlag& stop) {
  if (const Job* job = std::get_if<Job>(&order.work)) return {order.index, breeder.run(*job, stop)};
  const auto& trial = std::get<TrialOrder>(order.work);
  return {order.index, breeder.grow(trial.entrant)->trial(trial.seed, stop)};
}

}  // namespace fibra
