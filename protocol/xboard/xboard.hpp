#pragma once

#include <memory>

#include "protocol/dialect.hpp"

namespace misere {

// Searches report to `listener`, which must see that their events reach the dialect.
std::unique_ptr<Dialect> make_xboard(Session& session, Session::Listener listener);

}  // namespace misere
