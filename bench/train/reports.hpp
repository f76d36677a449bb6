#pragma once

#include "bench/train/duel.hpp"
#include "bench/train/fit.hpp"

// What each step prints, as a line of text or of JSON.
namespace misere::train {

std::string samples_report(const std::string& path, std::uint64_t samples, bool as_json);
std::string epoch_report(const EpochReport& epoch, bool as_json);
std::string duel_report(const DuelResult& result, bool as_json);
std::string promotion_report(int generation, bool promoted, const std::string& best_path,
                             bool as_json);

}  // namespace misere::train
