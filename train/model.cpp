#include "train/model.hpp"

#include <cmath>

#include "engine/core/random.hpp"
#include "engine/nnue/cost.hpp"
#include "engine/storage/bytes.hpp"
#include "engine/storage/compression.hpp"
#include "engine/storage/record.hpp"

namespace misere::train {
namespace {

constexpr Format kCheckpointFormat{"MISERE-C", "a training checkpoint",
                                   NetworkShape::kLatestVersion};

// From -1 to 1.
float noise(Random& random) { return static_cast<float>(random.below(2001) - 1000) / 1000; }

// Copies weights, or what the optimiser knows of them, into a shape with more inputs or columns.
void copy_weights(const AlignedVector<float>& from, NetworkShape old, AlignedVector<float>& to,
                  NetworkShape shape) {
  for (int input = 0; input < old.input_count(); ++input)
    std::copy_n(&from[old.input_row(input)], old.width(), &to[shape.input_row(input)]);
  for (int unit = 0; unit < old.head_count() * NetworkShape::kHeadSize; ++unit)
    std::copy_n(&from[old.unit_row(0, unit)], old.width(), &to[shape.unit_row(0, unit)]);
  std::copy_n(&from[old.unit_biases(0)], old.size() - old.unit_biases(0),
              &to[shape.unit_biases(0)]);
}

Model reshaped(const Model& old, int width) {
  Model model{NetworkShape(width, NetworkShape::kLatestVersion, old.shape.kind())};
  for (const auto part : {&Model::weights, &Model::momentum, &Model::variance})
    copy_weights(old.*part, old.shape, model.*part, model.shape);
  model.round_inputs();
  return model;
}

// Makes the columns from `first` on half active, and gives each unit random weights for them that
// its bias cancels. Their inputs' rows stay at zero: the heads are enough to make the sums differ.
void start_columns(Model& model, int first, float spread) {
  constexpr float kFirstActivation = 26.0F / (1 << Network::kInputPlaces);
  const NetworkShape shape = model.shape;
  const int count = shape.width() - first;
  float* weights = model.weights.data();
  for (const bool is_suicide : {false, true})
    std::fill_n(weights + shape.input_row(inputs::kSuicide(is_suicide)) + first, count,
                kFirstActivation);
  for (int phase = 0; phase < NetworkShape::kPhases; ++phase) {
    // The phases start alike, so that they ask the same of the first layer.
    Random random(0);
    for (int unit = 0; unit < NetworkShape::kHeadSize; ++unit) {
      for (float& weight : std::span(weights + shape.unit_row(phase, unit) + first, count)) {
        weight = std::round(spread * noise(random) * Network::kOne) / Network::kOne;
        weights[shape.unit_biases(phase) + unit] -= kFirstActivation * weight;
      }
    }
  }
  model.round_inputs();
}

}  // namespace

Model::Model(NetworkShape network_shape)
    : shape(network_shape),
      weights(shape.size()),
      rounded_inputs(shape.heads()),
      momentum(shape.size()),
      variance(shape.size()) {}

Model Model::untrained(NetworkShape shape) {
  Model model(shape);
  for (int unit = 0; unit < NetworkShape::kPhases * NetworkShape::kHeadSize; ++unit) {
    model.weights[shape.unit_biases(0) + unit] = 0.2F;
    model.weights[shape.output_row(0) + unit] = unit % 2 == 0 ? 0.5F : -0.5F;
  }
  start_columns(model, 0, std::sqrt(3 / static_cast<float>(shape.width())));
  return model;
}

Model Model::of(const Network& network) {
  Model model(network.shape());
  for (std::size_t index = 0; index < model.weights.size(); ++index)
    model.weights[index] = network.weight(index);
  return reshaped(model, model.shape.width());
}

Model Model::widened(int width) const {
  Model model = reshaped(*this, width);
  start_columns(model, shape.width(), std::sqrt(3 / static_cast<float>(width)));
  return model;
}

Model Model::for_costs() const {
  constexpr float kFirstOptimism = 1;
  constexpr int kUnits = NetworkShape::kHeadSize;
  Model model{NetworkShape(shape.width(), shape.version(), NetworkShape::Kind::kCost)};
  const NetworkShape to = model.shape;
  std::copy_n(weights.begin(), shape.heads(), model.weights.begin());
  for (int head = 0; head < to.head_count(); ++head) {
    const int phase = head % NetworkShape::kPhases;
    const float sign = cost::is_for_attackers_turn(head / NetworkShape::kPhases) ? 1 : -1;
    std::copy_n(&weights[shape.unit_row(phase, 0)], kUnits * shape.width(),
                &model.weights[to.unit_row(head, 0)]);
    std::copy_n(&weights[shape.unit_biases(phase)], kUnits, &model.weights[to.unit_biases(head)]);
    for (int unit = 0; unit < kUnits; ++unit)
      model.weights[to.output_row(head) + unit] = sign * weights[shape.output_row(phase) + unit];
    model.weights[to.output_bias(head)] = sign * weights[shape.output_bias(phase)] + kFirstOptimism;
  }
  model.round_inputs();
  return model;
}

void Model::round_inputs() {
  for (std::size_t index = 0; index < rounded_inputs.size(); ++index)
    rounded_inputs[index] =
        rounded(std::clamp(weights[index], -kLargestInputWeight, kLargestInputWeight));
}

Network Model::quantised() const {
  std::string bytes(rounded_inputs.begin(), rounded_inputs.end());
  for (std::size_t index = shape.heads(); index < weights.size(); ++index)
    put(bytes, static_cast<std::int16_t>(std::lround(weights[index] * Network::kOne)));
  return {shape, bytes};
}

Result<Checkpoint> Checkpoint::load(const std::string& path, NetworkShape::Kind kind) {
  const Result<Record> record = read_record(kCheckpointFormat, path);
  if (!record) return record.error();
  ByteReader content(record->content);
  const auto run = content.get<std::uint64_t>();
  const int epochs_done = content.get<std::uint16_t>();
  const int width = content.get<std::uint16_t>();
  if (!NetworkShape::is_valid_width(width)) return damaged(path, "no network has its width");
  Model model{NetworkShape(width, record->version, kind)};
  std::string bytes(3 * model.shape.size() * sizeof(float), '\0');
  if (!decompress_into(content.rest(), bytes)) return damaged(path, "its weights don't fit");
  ByteReader numbers(bytes);
  for (auto* part : {&model.weights, &model.momentum, &model.variance}) numbers.get_all(*part);
  return Checkpoint{run, epochs_done, reshaped(model, width), record->version > 1};
}

Status Checkpoint::save(const std::string& path) const {
  std::string numbers;
  for (const auto* part : {&model.weights, &model.momentum, &model.variance})
    put_all(numbers, *part);
  std::string content;
  put(content, run);
  put(content, static_cast<std::uint16_t>(epochs_done));
  put(content, static_cast<std::uint16_t>(model.shape.width()));
  return write_record(kCheckpointFormat, path, {}, content + compress(numbers));
}

}  // namespace misere::train
