#pragma once

#include "engine/session/session.hpp"

namespace misere {

// A line for each move that the book or ProofPath knows in the session's position, the best first;
// or one line that says there is none.
std::vector<std::string> book_listing(const Session& session);

}  // namespace misere
