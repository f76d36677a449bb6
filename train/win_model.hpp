#pragma once

#include <span>

#include "engine/eval/chances.hpp"
#include "train/sample.hpp"

namespace misere::train {

struct FittedWinModel {
  WinModel model;
  std::size_t samples;
};

// The likeliest model for the results of one phase's samples.
FittedWinModel fit_win_model(std::span<const Sample> samples, int phase);

}  // namespace misere::train
