#include "engine/messages/openings.hpp"
#include "engine/book/listing.hpp"
#include "engine/book/study/repertoire.hpp"
#include "engine/core/text.hpp"
#include "engine/eval/evaluate.hpp"
#include "engine/messages/play.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/session/options.hpp"
#include "engine/solver/distributed/saved_search.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"
#include "web/bridge/host.hpp"
#include "web/bridge/record_json.hpp"

namespace misere::page {
namespace {

// A worker keeps them, since thousands of games are too many to send with each position.
std::vector<pgn::Game>& counted_games() {
  static std::vector<pgn::Game> games;
  return games;
}

// The proof or the saved search that the user has opened.
struct Browsed {
  std::shared_ptr<const ProofBook> proofs;
  std::optional<solver::SavedSearch> search;
};

Browsed& browsed() {
  static Browsed file;
  return file;
}

NetsAndTables with_built_in_book(std::shared_ptr<const ProofBook> proofs = {}) {
  NetsAndTables known{.proofs = std::move(proofs)};
  choose_book({}, known);
  return known;
}

Answer open_proof(std::string_view bytes, const std::string& name, Language language) {
  constexpr Proof::Node kMostPositions = 4'000'000;
  const Result<Proof> proof = decode_proof(bytes, name);
  if (!proof) return proof.error();
  if (proof->size() > kMostPositions) return Error{say::kProofTooLarge(language, kMostPositions)};
  Result<std::vector<ProofBook::Entry>> entries = ProofBook::entries_of(*proof);
  if (!entries) return Error{quote_path(name) + ' ' + entries.error().message()};
  browsed() = {std::make_shared<ProofBook>(*std::move(entries)), std::nullopt};
  return game_json(proof->game());
}

Answer open_search(std::string_view bytes, const std::string& name) {
  Result<solver::Checkpoint> saved = solver::Checkpoint::decode(bytes, name);
  if (!saved) return saved.error();
  Result<solver::SavedSearch> search =
      solver::SavedSearch::open(*std::move(saved), with_built_in_book());
  if (!search) return search.error();
  browsed() = {nullptr, *std::move(search)};
  return game_json(browsed().search->checkpoint().game);
}

struct ListedMove {
  BookMove known;
  std::vector<Move> line;
  std::uint64_t nodes = 0;
};

std::vector<ListedMove> listed_moves(const GameRecord& game) {
  const NetsAndTables known = with_built_in_book(browsed().proofs);
  const Book book = known.book();
  const BookPosition in_book = book.look_up(game);
  std::vector<ListedMove> moves;
  const std::optional<solver::SavedSearch>& search = browsed().search;
  if (search && search->knows(game)) {
    for (const solver::SearchedMove& searched : search->moves(game)) {
      moves.push_back(
          {in_book[searched.move], search->line_of(game, searched.move), searched.nodes});
      searched.add_to(moves.back().known);
    }
  } else {
    for (const BookMove& move : in_book.moves) moves.push_back({move, book.line_of(game, move)});
  }
  return moves;
}

Json count_json(double count) { return count > 0 ? Json(rounded_count(count)) : Json(); }

Json verdict_json(const BookMove& move, Language language) {
  if (!move.is_known()) return nullptr;
  Json verdict = {{"text", verdict_text(move, language)}};
  if (move.proven) {
    verdict["kind"] = move.proven == Verdict::kWon    ? "win"
                      : move.proven == Verdict::kLost ? "loss"
                                                      : "draw";
  } else if (move.published_by.empty()) {
    verdict.update({{"kind", "estimate"}, {"score", pawns_text(*move.score)}});
  } else {
    verdict["kind"] = "published";
  }
  return verdict;
}

}  // namespace

Answer keep_games(const Request& request) {
  std::vector<pgn::Game> games;
  for (const Fields& record : request.objects("records")) {
    // One that is too long for the board is no reason to count none.
    if (Result<pgn::Game> game = record_of(record["game"], record, request.language))
      games.push_back(*std::move(game));
  }
  counted_games() = std::move(games);
  return Json(counted_games().size());
}

Answer keep_proof(const Request& request) {
  std::string bytes(static_cast<std::size_t>(request.number("fileSize", 0, INT32_MAX, 0)), '\0');
  if (!bytes.empty()) misere_copy_file(bytes.data());
  const std::string name = request.text("name");
  if (bytes.starts_with(kProofFormat.magic)) return open_proof(bytes, name, request.language);
  if (bytes.starts_with(solver::kCheckpointFormat.magic)) return open_search(bytes, name);
  return Error{say::kNotAProof(request.language)};
}

Answer explore_position(const Request& request) {
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  Json moves = Json::array();
  const auto* position = std::get_if<LosingPosition>(&game->position());
  if (position == nullptr || game->refereed_outcome()) return moves;
  GameCounts counts(*position);
  for (const pgn::Game& each : counted_games()) counts.add(each);
  for (const auto& [move, line, nodes] : listed_moves(*game)) {
    const auto [games, wins, draws, losses] = counts.of(*position, move.move);
    if (!move.is_known() && games == 0 && nodes == 0) continue;
    moves.push_back({{"line", line_json(*game, game->moves().size(), line, request.language)},
                     {"verdict", verdict_json(move, request.language)},
                     {"size", count_json(move.size)},
                     {"nodes", count_json(static_cast<double>(nodes))},
                     {"games", games},
                     {"results", {wins, draws, losses}}});
  }
  return moves;
}

// Its lines end with the book. A search of each position beyond would take minutes.
Answer write_repertoire(const Request& request) {
  constexpr int kMostLines = 1000;
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  if (!std::holds_alternative<LosingPosition>(game->position()))
    return Error{say::kBookIsOfLosingChess(request.language)};
  if (game->refereed_outcome()) return Error{say::kGameIsOver(request.language)};
  const NetsAndTables known = with_built_in_book();
  const Book book = known.book();
  const GameCounts no_games;
  const auto chapters =
      to_repertoire(*study_of_book(book, no_games, nullptr), *game,
                    request.number("seat", 0, 1, 0) == 0 ? kWhite : kBlack,
                    {.lines = static_cast<std::size_t>(request.number("lines", 1, kMostLines, 1))},
                    request.language);
  if (!chapters) return Error{say::kNotInOurBook(request.language)};
  std::string text;
  for (const pgn::Game& chapter : *chapters) text += pgn::to_text(chapter);
  return Json(text);
}

}  // namespace misere::page
