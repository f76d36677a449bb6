#pragma once

namespace misere::solver {

inline constexpr float kChoices = 0;
inline constexpr float kUnknownCapture = 8;
inline constexpr float kKnee = 0;
inline constexpr float kBeyond = 0.8F;
inline constexpr float kPScore = 1;
inline constexpr float kPAttMoves = 0.5;
inline constexpr float kPAtt = 2.3F;
inline constexpr float kPDefMoves = 1.65F;
inline constexpr float kPOwn = 0.5;
inline constexpr float kPTheir = -0.4F;
inline constexpr float kPClock = 0;
inline constexpr float kDScore = 0.33F;
inline constexpr float kDAttMoves = 2.8F;
inline constexpr float kDAtt = -0.5;
inline constexpr float kDDefMoves = -0.5;
inline constexpr float kPFloor = 0.3F;
inline constexpr float kDFloor = 0.15F;
inline constexpr float kDSum = 1;
inline constexpr float kPSum = 1;
inline constexpr float kPGrow = 1;
inline constexpr float kAnnouncedEffort = 8;
inline constexpr float kRefreshEffort = 64;
inline constexpr float kCrowdAttack = 0;
inline constexpr float kCrowdDefence = 1000;
inline constexpr float kPStay = 1.35F;
inline constexpr float kDStay = 6;
inline constexpr float kLeastGrowth = 1.02F;

}  // namespace misere::solver
