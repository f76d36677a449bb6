#include "engine/eval/losing_weights.hpp"

namespace misere {

constinit const LosingWeights kLosingWeights = {};

}  // namespace misere
