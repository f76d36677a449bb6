#include "commands/common/console.hpp"
#include "commands/common/prompt.hpp"
#include "commands/nim/nim.hpp"
#include "engine/messages/play.hpp"
#include "engine/nim/advice.hpp"

namespace misere::nim {
namespace {

class TerminalGame {
 public:
  // The people sit next to each other, from `first_person` on.
  TerminalGame(Match& match, int people, int first_person)
      : match_(match),
        language_(match.game().language()),
        people_(people),
        first_person_(first_person) {
    const int players = match.game().rules().players;
    for (int seat = 0; seat < players; ++seat) {
      if (is_person(seat)) {
        names_.push_back(people == 1 ? say::kYou(language_) : say::kPlayer(language_, seat + 1));
      } else {
        names_.push_back(players - people == 1 ? say::kComputer(language_)
                                               : say::kNumberedComputer(language_, seat + 1));
      }
    }
  }

  void play() {
    print_line(help());
    show();
    while (!match_.is_over()) {
      const std::string& name = names_[static_cast<std::size_t>(match_.seat_to_move())];
      if (!is_person(match_.seat_to_move())) {
        print_line(fmt::format("{}: {}", name, *match_.play_for_computer()));
        show();
        continue;
      }
      const std::optional<std::string> line = prompt(name + "> ");
      if (!line || is_word(*line, say::kQuitWord)) {
        print_line((line ? say::kGoodbye : say::kInputEnded)(language_));
        return;
      }
      if (const Status done = obey(*line); !done)
        print_line(wrapped(say::kNotAllowed(language_, done.error().message())));
    }
  }

 private:
  bool is_person(int seat) const { return seat >= first_person_ && seat < first_person_ + people_; }
  void show() const { print_line('\n' + state_text(match_, names_) + '\n'); }

  std::string help() const {
    return wrapped(match_.game().rules_text() + '\n' +
                   say::kNimHelp(language_, match_.game().how_to_move()));
  }

  Status obey(const std::string& line) {
    if (is_word(line, say::kHintWord)) {
      print_line(advice_text(match_.game(), match_.position()));
    } else if (is_word(line, say::kHelpWord) || line == "?") {
      print_line(help());
    } else if (is_word(line, say::kUndoWord)) {
      return undo();
    } else if (!line.empty()) {
      if (const Result<std::string> played = match_.play(line); !played) return played.error();
      show();
    }
    return {};
  }

  // Goes back to before the last move that a person made.
  Status undo() {
    if (match_.moves_played() <= static_cast<std::size_t>(first_person_))
      return Error{say::kNothingToUndo(language_)};
    while (match_.undo() && !is_person(match_.seat_to_move())) {
    }
    print_line(say::kUndone(language_));
    show();
    return {};
  }

  Match& match_;
  Language language_;
  int people_;
  int first_person_;
  std::vector<std::string> names_;
};

}  // namespace

Result<ExitStatus> play_in_terminal(Match& match, const Arguments& arguments) {
  const int players = match.game().rules().players;
  const auto people = arguments.integer("people", 0, players, 1);
  if (!people) return people.error();
  const std::string first = to_lower(arguments.value("first").value_or("me"));
  const bool engine_starts = first == "engine" || first == "computer";
  if (!engine_starts && first != "me" && first != "human") {
    return Error{fmt::format("--first must be me or engine, not {}", quote(first))};
  }
  if (engine_starts && *people == players)
    return Error{"the engine can't start when every player is a person"};
  TerminalGame(match, static_cast<int>(*people), engine_starts ? 1 : 0).play();
  return kDone;
}

}  // namespace misere::nim
