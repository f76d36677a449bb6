#pragma once

#include "engine/session/session.hpp"

namespace misere {

// Speaks UCI or XBoard on standard input and output, until `quit` or the end of input.
Status run_engine(Session& session);

}  // namespace misere
