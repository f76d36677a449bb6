#pragma once

// What nearly every test file needs.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/games.hpp"

namespace misere::test {

using ::testing::AllOf;
using ::testing::AnyOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::MatchesRegex;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;

// An input, and a part of the message that must refuse it.
struct Refusal {
  std::string input;
  std::string cause;
};

using Refusals = std::vector<Refusal>;

}  // namespace misere::test
