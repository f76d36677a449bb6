// Plays one game against itself, and prints it as PGN. Usage: self-play [VARIANT [FEN]]
#include <exception>
#include <iostream>
#include <misere/misere.hpp>

int main(int argc, char** argv) try {
  // Test a result to handle its error; value() throws it instead.
  misere::Result<misere::Game> game =
      misere::Game::create(argc > 1 ? argv[1] : "antichess", argc > 2 ? argv[2] : "");
  if (!game) {
    std::cerr << game.error().message << '\n';
    return 2;
  }

  misere::Engine engine = misere::Engine::create().value();
  engine.set_option("Hash", "32").value();
  misere::Limits limits;
  limits.nodes = 20'000;
  while (!game->outcome()) game->play(engine.search(*game, limits)->move).value();

  std::cout << misere::write_pgn({*game, {{"White", "Misere"}, {"Black", "Misere"}}}).value()
            << game->outcome()->reason << '\n';
} catch (const std::exception& problem) {
  std::cerr << problem.what() << '\n';
  return 1;
}
