#pragma once

// Tuned together; docs/engine.md has the method.
namespace misere::solver {

// The logarithm of a first proof number is a weighted sum of the attacker's score, and of the
// logarithms of the rest. The disproof number's is another.
struct Weights {
  float base;
  float score;  // in units of kScoreOfOddsE
  float attacker_moves;
  float defender_moves;
  float offers;
  float safe_defences;
  float attacker_men;
  float defender_men;
  float quiet_plies;  // not as a logarithm
};

inline constexpr Weights kProofWithTheMove = {0.9F,  -0.77F, 0.72F,  0.17F, -0.04F,
                                              -0.1F, 0.33F,  -0.72F, 0.12F};
inline constexpr Weights kProofWithoutIt = {-0.64F, -0.93F, 0,     2.27F, -0.25F,
                                            -0.31F, 0.28F,  -0.8F, 0.12F};
inline constexpr Weights kDisproofWithTheMove = {-3.36F, 0.67F, 2.44F, 0, 0, 0, 0, 0, 0};
inline constexpr Weights kDisproofWithoutIt = {0.42F, 0.18F, -0.6F, -0.45F, 0, 0, 0, 0, 0};
inline constexpr float kLeastProof = 0.03F;
inline constexpr float kLeastProofOfADefence = 0.075F;
inline constexpr float kLeastDisproof = 0.15F;

// Of several captures only the first is played out. The others may be better for the side that
// takes, and add to the work of its opponent.
inline constexpr float kProofOfOtherCaptures = 3;
inline constexpr float kDisproofOfOtherCaptures = 10.5F;
inline constexpr float kDisproofOfEachCapture = 0.4F;
inline constexpr float kProofOfEachCapture = 0.78F;
inline constexpr float kLeastOfACapture = 0.38F;

// An attacker's quiet moves wait while an offer looks this much cheaper than the position did.
inline constexpr float kPatienceWithOffers = 8.5F;
inline constexpr float kProofOfQuietMoves = 1;
inline constexpr float kDisproofOfQuietMoves = 0.5F;
inline constexpr float kWorkThatExpandsAllMoves = 220;

// A few defences often show that a position is too hard for now.
inline constexpr int kSampledDefences = 4;
inline constexpr float kProofBySample = 0.66F;
inline constexpr float kDisproofBySample = 0.5F;

// 1+ε: a child is left when its number is so many times its best sibling's.
inline constexpr float kOrNodeEpsilonFactor = 1.3F;
inline constexpr float kAndNodeEpsilonFactor = 3.4F;

// After so much work below a position, the numbers of its other children are read again.
inline constexpr float kWorkBeforeRefresh = 64;
// Threads keep out of each other's way in positions that have had this much work.
inline constexpr float kWorkToAnnounce = 8;
inline constexpr float kOrNodeVirtualCost = 0;
inline constexpr float kAndNodeVirtualCost = 1000;

}  // namespace misere::solver
