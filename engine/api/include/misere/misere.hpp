#pragma once

// The whole library.
#include <misere/engine.hpp>
#include <misere/game.hpp>
#include <misere/nim.hpp>
#include <misere/perft.hpp>
#include <misere/pgn.hpp>
#include <misere/result.hpp>
#include <misere/solve.hpp>
#include <misere/version.hpp>
