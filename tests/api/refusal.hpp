#pragma once

#include <gmock/gmock.h>

#include <misere/misere.hpp>

namespace misere {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

// An error's message is empty on success, so this fails then too.
template <class T>
void expect_refusal(const Result<T>& result, const char* cause) {
  EXPECT_THAT(result.error().message, HasSubstr(cause));
}

}  // namespace misere
