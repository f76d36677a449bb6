#pragma once

#include <cmath>

// Tuned together; docs/engine.md has the method.
namespace misere::solver {

// The logarithm of a first number, as a broken line over that of the estimated cost.
struct BrokenLine {
  constexpr float at(float log_cost) const {
    // Above this a cost says little, and a cheap win may hide behind any of them.
    constexpr float kBend = 8.3F;
    const float low = log_cost < kBend ? log_cost : kBend;
    return base + low_slope * low + high_slope * (log_cost - low);
  }

  float base;
  float low_slope;
  float high_slope;
};

inline constexpr BrokenLine kFirstProof = {-1.85F, 0.71F, 0.24F};
// The costliest defence is the likeliest to hold, so it is searched first.
inline constexpr BrokenLine kFirstDisproof = {8.9F, -0.65F, -0.33F};
// It keeps the attacker from shuffling.
inline constexpr float kLogProofOfAQuietPly = 0.07F;
inline constexpr int kMostQuietPlies = 12;

// Of several captures only the first is played out. The others may be better for the side that
// takes, and add to the work of its opponent.
inline constexpr float kProofOfOtherCaptures = 4.5F;
inline constexpr float kDisproofOfOtherCaptures = 10;
inline constexpr float kLeastProofOfACapture = 0.6F;
inline constexpr float kProofTimesDisproof = 500;

// An attacker's quiet moves wait while an offer looks this much cheaper than the position did.
inline constexpr float kPatienceWithOffers = 3.5F;
inline constexpr float kProofOfQuietMoves = 4;
inline constexpr float kDisproofOfQuietMoves = 0.3F;
inline constexpr float kWorkThatExpandsAllMoves = 300;

// A few defences often show that a position is too hard for now.
inline constexpr int kSampledDefences = 4;
inline constexpr float kProofBySample = 0.66F;
inline constexpr float kDisproofBySample = 0.5F;

// An attack's proof number grows as it is searched, even if it is the best. So past this much work,
// it counts for less by a power of the work.
inline constexpr float kWorkBeforeCommitment = 100;
inline constexpr float kCommitmentExponent = -0.13F;

// The attack with the least is searched next.
[[gnu::always_inline]] inline float rank_of_attack(float proof, float work) {
  if (work <= kWorkBeforeCommitment) return proof;
  return proof * std::pow(work / kWorkBeforeCommitment, kCommitmentExponent);
}

// A move that steering holds back counts as so many times costlier.
inline constexpr float kHeldBackFactor = 1e18F;

// 1+ε: a child is left when its number is so many times its best sibling's.
inline constexpr float kOrNodeEpsilonFactor = 1.12F;
inline constexpr float kAndNodeEpsilonFactor = 2.5F;

// After so much work below a position, the numbers of its other children are read again.
inline constexpr float kWorkBeforeRefresh = 300;
// Threads keep out of each other's way in positions that have had this much work.
inline constexpr float kWorkToAnnounce = 8;
inline constexpr double kVirtualCost = 1000;

}  // namespace misere::solver
