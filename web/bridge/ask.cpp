#include <array>

#include "engine/core/text.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/host.hpp"
#include "web/bridge/nim_game.hpp"

namespace misere::page {
namespace {

struct Question {
  std::string_view name;
  Answer (*for_board)(const Request&);
  Answer (*for_nim)(const Request&);
};

constexpr auto kQuestions = std::to_array<Question>({
    {"view", view_board, view_nim},
    {"try", try_board_move, try_nim_move},
    {"choose", choose_board_move, choose_nim_move},
    {"explain", nullptr, explain_nim},
    {"analyse", analyse_board, nullptr},
    {"solve", solve_board, nullptr},
    {"probe", probe_tables, nullptr},
    {"read", read_record_text, nullptr},
    {"complete", complete_record, nullptr},
    {"keep", keep_games, nullptr},
    {"browse", keep_proof, nullptr},
    {"explore", explore_position, nullptr},
    {"repertoire", write_repertoire, nullptr},
    {"graph", read_repertoire, nullptr},
    {"exercises", make_board_exercises, make_nim_exercises},
    {"endings", make_ending_exercises, nullptr},
    {"sheet", write_board_sheet, write_nim_sheet},
    {"wins", can_win_on_board, can_win_nim},
    {"judge", judge_board_move, judge_nim_move},
    {"write", write_record_text, nullptr},
    {"perft", count_moves, nullptr},
    {"bench", count_bench, nullptr},
});

Answer answer(const Request& request) {
  const std::string name = request.text("ask");
  for (const Question& question : kQuestions) {
    const auto answerer = nim_kind(request) ? question.for_nim : question.for_board;
    if (question.name == name && answerer != nullptr) return answerer(request);
  }
  return Error{quote(name) + " can't be asked about this game"};
}

}  // namespace
}  // namespace misere::page

void misere_ask(std::size_t size) {
  namespace page = misere::page;
  std::string request(size, '\0');
  misere_copy_request(request.data());
  const page::Json object = page::Json::parse(request, nullptr, false);
  const page::Request asked(object);
  page::Answer answer = page::answer(asked);
  if (answer) {
    page::tell("answer", *std::move(answer));
  } else {
    page::tell("error", answer.error().message(asked.language));
  }
}
